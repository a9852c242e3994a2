#pragma once

#include "store/Workspace.h"

/// The settings that belong to no service or key, by the names that `aik config` uses.
namespace aik {

struct ConfigEntry {
    std::string name;
    Json value;
    Text meaning;
};

std::vector<ConfigEntry> listConfig(const Preferences& preferences);

/// Fails with `setting_unknown` or `setting_invalid`.
Result<> setConfig(Workspace& workspace, std::string_view name, std::string_view value);

} // namespace aik
