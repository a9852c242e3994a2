#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace aik {

/// What Markdown says, without its markup.
struct Prose {
    std::string text;     ///< With code, and without link targets, tags and comments.
    std::string title;    ///< The first heading, if it is of the top level.
    std::string headings; ///< All of them, one on each line.
    std::set<std::string> hrefs;
    std::set<std::string> wikiTargets;
    bool isComplete = true; ///< Otherwise `text` is the source, and headings and links may be missing.
};

/// `path` tells MDX from Markdown. Links in code do not count.
Prose readMarkdown(std::string_view markdown, std::string_view path);

/// The page that `[[Page#Heading|label]]` names, where `text` starts with such a link.
std::optional<std::string_view> wikiTargetAt(std::string_view text);

} // namespace aik
