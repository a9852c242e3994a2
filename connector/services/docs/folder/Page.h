#pragma once

#include "services/docs/folder/Markdown.h"
#include "services/docs/folder/PageText.h"

namespace aik {

inline constexpr std::string_view bodyRelation = "link";

struct PageLink {
    std::string target;
    std::string relation; ///< bodyRelation, or the front matter key that holds the link.
    bool isPath = false;  ///< As in a Markdown link; otherwise it is a name, as in a wiki link.
    bool operator==(const PageLink&) const = default;
};

/// What is kept in memory of a page. Its text is read again when it is needed.
struct Page {
    std::string path;
    std::string wantedSlug; ///< From the front matter; may be empty.
    std::string slug;       ///< Unique; the Library gives it.
    std::string title;
    std::string section;
    std::string type; ///< In lower case; `doc` unless the front matter gives one.
    std::string id;   ///< From the front matter; may be empty.
    std::vector<std::string> aliases;
    std::vector<PageLink> links;
    Json facts; ///< The front matter of a goal, project or team.

    static Page from(std::string path, const PageText& text, const Prose& prose);

    const std::string& idOrSlug() const { return id.empty() ? slug : id; }
};

} // namespace aik
