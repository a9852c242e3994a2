#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

/// In the connector, std::string holds UTF-8; QString is for paths and for what Qt is given.
namespace aik {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

constexpr bool isAsciiLetterOrDigit(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// These ignore ASCII letter case only, as protocols do.
bool startsWithIgnoringCase(std::string_view text, std::string_view prefix);
inline bool equalsIgnoringCase(std::string_view left, std::string_view right)
{
    return left.size() == right.size() && startsWithIgnoringCase(left, right);
}
std::string lowerAscii(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string_view withoutBom(std::string_view text);

/// The longest start of `text` within `bytes` that does not end inside a character.
std::string_view utf8Prefix(std::string_view text, std::size_t bytes);

/// `part`, which lies within `whole`, as a string of its own. Where it is most of `whole` it takes over that
/// memory, so that a large text is not held twice. `whole` is spent either way.
std::string cutOut(std::string& whole, std::string_view part);

std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// `bytes` bytes from the system's secure generator, in hex.
std::string randomHex(std::size_t bytes);

} // namespace aik
