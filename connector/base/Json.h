#pragma once

#include "base/Limits.h"
#include "base/Result.h"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace aik {

using Json = nlohmann::json;

/// The way to read JSON from outside. The library copies and prints by recursion, so depth is checked first.
/// Fails with `json_too_deep` or `json_invalid`; the error gives a position and never quotes the text.
Result<Json> parseJson(std::string_view text, int maxDepth = limits::jsonDepth);

/// Never throws: bytes that are not UTF-8 become U+FFFD.
std::string dumpJson(const Json& value, int indent = -1);

/// `text` as a JSON string, quotes included.
std::string quoteJson(std::string_view text);

/// The member, or null where it is absent or `object` is no object.
const Json& member(const Json& object, std::string_view key);

/// The member's text, or empty where it is no string. It lives as long as `object`.
const std::string& stringMember(const Json& object, std::string_view key);

} // namespace aik
