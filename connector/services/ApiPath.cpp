#include "services/ApiPath.h"

#include "base/Limits.h"
#include "base/Strings.h"

#include <algorithm>
#include <charconv>

namespace aik {
namespace {

constexpr std::size_t longestPath = 8 * limits::kibibyte;
/// Proxies and frameworks may each decode once.
constexpr int decodingRounds = 4;

std::string fullyDecoded(std::string_view text)
{
    std::string decoded(text);
    for (int round = 0; round < decodingRounds && decoded.find('%') != std::string::npos; ++round)
        decoded = percentDecoded(decoded);
    return decoded;
}

std::string_view beforeQuery(std::string_view path)
{
    return path.substr(0, std::min(path.find('?'), path.find('#')));
}

bool isSeparator(char c)
{
    return c == '/' || c == '\\';
}

/// As the most lenient server would see them: without `;parameters` or spaces around them.
std::vector<std::string_view> lenientSegments(std::string_view path)
{
    constexpr std::size_t usualSegments = 8;
    std::vector<std::string_view> segments;
    segments.reserve(usualSegments);
    for (std::size_t start = 0; start <= path.size();) {
        const auto end =
            std::size_t(std::find_if(path.begin() + start, path.end(), isSeparator) - path.begin());
        const std::string_view whole = path.substr(start, end - start);
        if (const auto segment = trimmed(whole.substr(0, whole.find(';'))); !segment.empty())
            segments.push_back(segment);
        start = end + 1;
    }
    return segments;
}

std::string tidied(std::string_view path, bool resolvesDots)
{
    std::string tidy;
    for (const std::string_view segment : lenientSegments(path)) {
        if (resolvesDots && segment == "..")
            tidy.resize(tidy.empty() ? 0 : tidy.rfind('/'));
        else if (segment != ".")
            tidy.append("/").append(segment);
    }
    return tidy.empty() ? "/" : tidy;
}

Result<> checkIsPath(std::string_view path)
{
    const Text fix = Text::tr("Give a path that starts with a slash, such as /people.");
    if (path.size() > longestPath)
        return Error{"path_invalid", Text::tr("The path is longer than the limit of 8 KiB."), fix};
    const std::string decoded = fullyDecoded(beforeQuery(path));
    if (std::any_of(decoded.begin(), decoded.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }))
        return Error{"path_invalid", Text::tr("The path holds a control character."), fix};
    if (decoded.find(':') < decoded.find_first_of("/\\"))
        return Error{"path_invalid", Text::tr("A whole URL cannot be called, only a path of this service."),
                     fix};
    return {};
}

bool matchesGlob(std::string_view pattern, std::string_view text)
{
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return pattern == text;
    if (!text.starts_with(pattern.substr(0, star)))
        return false;
    text.remove_prefix(star);
    for (pattern.remove_prefix(star + 1); (star = pattern.find('*')) != std::string_view::npos;
         pattern.remove_prefix(star + 1)) {
        const std::size_t found = text.find(pattern.substr(0, star));
        if (found == std::string_view::npos)
            return false;
        text.remove_prefix(found + star);
    }
    return text.ends_with(pattern);
}

/// A route copied from the API's document is a pattern too: its `{id}` matches anything.
std::string withStarsForBraces(std::string pattern)
{
    for (auto open = pattern.find('{'); open != std::string::npos; open = pattern.find('{', open + 1)) {
        if (const auto close = pattern.find('}', open); close != std::string::npos)
            pattern.replace(open, close - open + 1, "*");
    }
    return pattern;
}

std::string folded(const std::string& text)
{
    const bool isAscii = std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
    return isAscii ? lowerAscii(text) : toQString(text).toCaseFolded().toStdString();
}

} // namespace

std::string percentEncoded(std::string_view text)
{
    return QByteArray::fromRawData(text.data(), std::ssize(text)).toPercentEncoding().toStdString();
}

std::string percentDecoded(std::string_view text)
{
    // Qt's decoder takes any two characters after a `%` for digits.
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool isEscape = text[i] == '%' && i + 2 < text.size()
                              && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[i];
        i += isEscape ? 2 : 0;
    }
    return decoded;
}

Result<std::string> normalisedPath(std::string_view path)
{
    if (auto checked = checkIsPath(path); !checked)
        return checked.error();
    return tidied(fullyDecoded(beforeQuery(path)), true);
}

bool hasDotSegment(std::string_view text)
{
    const std::string decoded = fullyDecoded(text);
    const auto segments = lenientSegments(decoded);
    return std::any_of(segments.begin(), segments.end(), [](std::string_view segment) {
        return beforeQuery(segment) == "." || beforeQuery(segment) == "..";
    });
}

bool hasSeparator(std::string_view text)
{
    return std::ranges::any_of(fullyDecoded(text), isSeparator);
}

PathBlocker::PathBlocker(const std::vector<std::string>& patterns)
{
    for (const std::string& typed : patterns) {
        const std::string plain = folded(tidied(withStarsForBraces(fullyDecoded(beforeQuery(typed))), true));
        m_patterns.push_back({typed, trimmed(typed).starts_with('*') ? plain.substr(1) : plain});
    }
}

Result<> PathBlocker::check(std::string_view path) const
{
    if (auto checked = checkIsPath(path); !checked || isEmpty())
        return checked;
    std::vector<std::string> readings;
    std::string text(beforeQuery(path));
    for (int round = 0; round <= decodingRounds; ++round) {
        readings.push_back(tidied(text, false));
        if (text.find("..") != std::string::npos || beforeQuery(text) != text) {
            // One server may resolve dots and the next decode, so each reading is read once more.
            readings.push_back(tidied(fullyDecoded(tidied(text, true)), false));
            readings.push_back(tidied(fullyDecoded(tidied(text, true)), true));
            readings.push_back(tidied(beforeQuery(text), true));
        }
        if (text.find('%') == std::string::npos)
            break;
        text = percentDecoded(text);
    }
    for (const std::string& reading : readings) {
        const std::string plain = folded(reading);
        for (const Pattern& pattern : m_patterns) {
            if (matchesGlob(pattern.plain, plain) || matchesGlob(pattern.plain, plain + "/"))
                return Error{"path_blocked",
                             Text::tr("That path is blocked by the pattern %1.").arg(pattern.typed),
                             Text::tr("Only the operator can lift the block, in the service's settings.")};
        }
    }
    return {};
}

} // namespace aik
