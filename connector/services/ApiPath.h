#pragma once

#include "base/Result.h"

#include <string>
#include <string_view>
#include <vector>

/// Paths of a REST API, as a model may spell them and as servers may read them.
namespace aik {

/// Every byte but letters, digits and `-._~` as `%XX`.
std::string percentEncoded(std::string_view text);
/// One round; a `%` that starts no escape stays.
std::string percentDecoded(std::string_view text);

inline std::string_view withoutTrailingSlash(std::string_view path)
{
    return path.substr(0, path.find_last_not_of('/') + 1);
}

/// The plain spelling of a path: decoded, with one leading slash, and without query, `;parameters`, dot
/// segments, doubled or trailing slashes. Letter case is kept. Fails with `path_invalid` for an absolute URL,
/// a control character, or more than 8 KiB.
Result<std::string> normalisedPath(std::string_view path);

/// Whether a server that decodes `text` could find `.` or `..` as a segment in it.
bool hasDotSegment(std::string_view text);
/// Whether a server that decodes `text` could find a slash or backslash in it.
bool hasSeparator(std::string_view text);

/// A service's `--block` patterns, in which `*` matches anything. `/a/*` covers `/a` too.
class PathBlocker {
public:
    explicit PathBlocker(const std::vector<std::string>& patterns);

    /// Fails with `path_blocked` where any way that a server could read `path` matches a pattern, in any
    /// letter case, and with `path_invalid` as normalisedPath() does.
    Result<> check(std::string_view path) const;
    bool isEmpty() const { return m_patterns.empty(); }

private:
    struct Pattern {
        std::string typed;
        std::string plain;
    };
    std::vector<Pattern> m_patterns;
};

} // namespace aik
