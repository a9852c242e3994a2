#pragma once

#include "base/Json.h"
#include "base/Secret.h"

#include <span>
#include <string>
#include <string_view>

namespace aik {

inline constexpr std::string_view accessKeyPrefix = "aik_local_";
inline constexpr std::string_view maskedMark = "[masked]";
inline constexpr std::string_view cutMark = "…[cut]";

/// The prefix by which we recognise `key` as a provider's or our own, or empty.
std::string_view knownKeyPrefix(std::string_view key);

/// Replaces the `known` keys and whatever has the shape of a key. For text that we keep or report, where
/// masking too much does no harm. A key that has not been read may be given as its fingerprint. Tells whether
/// it changed anything.
bool maskSecrets(std::string& text, std::span<const Secret> known = {});

/// A call's arguments as the audit keeps them.
struct RedactedJson {
    std::string text; ///< Valid JSON within limits::auditArguments.
    bool masked = false;
    bool cut = false;
};

/// Masks secrets by value and by member name (`password`, `apiKey`…), and cuts long strings and lists.
/// A binary value holds the digits of a whole number.
RedactedJson redactJson(const Json& value, std::span<const Secret> known = {});

} // namespace aik
