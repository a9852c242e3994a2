#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Finds where JSON values begin and end without building them, so that their text can pass through
/// unchanged. Safe on any bytes, but it does not validate: its answers mean something for valid JSON only.
namespace aik {

/// Within a string, how many bytes come before its closing quote, a control character, or an escape other
/// than the two common ones, `\"` and `\n`.
std::size_t plainJsonRun(std::string_view text);

/// One past the closing quote of the string that opens at `start`.
std::size_t endOfJsonString(std::string_view text, std::size_t start);

/// The values directly inside an array; for an object, its quoted keys and their values in turn.
std::vector<std::string_view> jsonChildren(std::string_view container);

/// In valid JSON a line break can only be white space, so each becomes a space. The JSON begins at `start`.
void putJsonOnOneLine(std::string& text, std::size_t start = 0);

} // namespace aik
