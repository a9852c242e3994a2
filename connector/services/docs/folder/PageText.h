#pragma once

#include "base/Json.h"

#include <optional>

namespace aik {

/// A Markdown file, parted into front matter and body. The BOM is dropped and lines end in `\n`.
class PageText {
public:
    /// Fails with `page_not_text`.
    static Result<PageText> from(std::string bytes);

    /// Always an object.
    const Json& frontMatter() const { return m_frontMatter; }
    /// What a reader gets. Front matter that is not valid stays in it, so that nothing is lost.
    std::string_view body() const
    {
        return std::string_view(m_text).substr(m_isBroken ? 0 : m_markdownStart);
    }
    std::string_view markdown() const { return std::string_view(m_text).substr(m_markdownStart); }
    const std::optional<Error>& warning() const { return m_warning; }

private:
    void readFrontMatter();

    std::string m_text;
    std::size_t m_markdownStart = 0;
    bool m_isBroken = false;
    Json m_frontMatter = Json::object();
    std::optional<Error> m_warning;
};

/// A member of front matter, whatever the letter case of its key; null where there is none.
const Json& field(const Json& frontMatter, std::string_view key);

/// The same as trimmed text: of a list its first item, and empty where there is none.
std::string fieldText(const Json& frontMatter, std::string_view key);

/// Every text and number in a value, however nested.
std::vector<std::string> textsIn(const Json& value);

} // namespace aik
