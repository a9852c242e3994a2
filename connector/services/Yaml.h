#pragma once

#include "base/Json.h"

#include <string_view>

namespace aik {

struct YamlOptions {
    int maxDepth = limits::jsonDepth;
    /// Leaves as text a number that JSON would spell differently, such as `1.10` or `007`.
    bool keepsSpelling = false;
};

/// Reads the first document, with the YAML 1.2 core schema (`yes`, `no` and dates are text), aliases and
/// merge keys. Keys are their text as written; of two equal keys the last counts. An empty document is null.
/// Fails with `yaml_invalid`, `yaml_too_deep` or `yaml_too_large` (aliases that multiply the document); the
/// error gives line and column and never quotes the text.
Result<Json> parseYaml(std::string_view text, const YamlOptions& options = {});

} // namespace aik
