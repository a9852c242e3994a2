#pragma once

#include <string>
#include <string_view>

/// How the audit's text search reads text: as words in lower case, each ideograph being one.
namespace aik {

/// Appends each word of `text` to `words`, with a space before it.
void appendSearchWords(std::string& words, std::string_view text);

/// Whether each of the `sought` words begins one of `words`. Both come from appendSearchWords().
bool holdsSearchWords(std::string_view words, std::string_view sought);

} // namespace aik
