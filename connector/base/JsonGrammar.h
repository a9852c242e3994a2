#pragma once

#include "base/Json.h"

namespace aik {

/// Whether `text` is JSON in UTF-8 by the grammar of RFC 8259, which has no BOM. For text that is passed on
/// as it is: a parser would be ten times slower, and would refuse what it cannot represent, such as 1e400 or
/// the half of a surrogate pair that JavaScript leaves when it cuts a string. Any depth is safe.
bool isJson(std::string_view text);

/// The length of the escape that `text` starts with. The two halves of a surrogate pair count as one.
std::size_t jsonEscapeLength(std::string_view text);

/// `json` with U+FFFD for each half of a surrogate pair that stands alone.
std::string withoutHalfPairs(std::string_view json);

/// For looking into what a service has sent: parseJson(), but half a surrogate pair reads as U+FFFD.
Result<Json> parseServiceJson(std::string_view text, int maxDepth = limits::jsonDepth);

} // namespace aik
