#pragma once

#include <string_view>

namespace aik {

/// Whether `text` is JSON in UTF-8 by the grammar of RFC 8259, with or without a BOM. For text that is passed
/// on as it is: a parser would be ten times slower, and would refuse what it cannot represent, such as 1e400
/// or the half of a surrogate pair that JavaScript leaves when it cuts a string. Any depth is safe.
bool isJson(std::string_view text);

} // namespace aik
