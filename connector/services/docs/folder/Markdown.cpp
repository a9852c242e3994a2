#include "services/docs/folder/Markdown.h"

#include "base/Strings.h"

#include <md4c.h>

namespace aik {
namespace {

constexpr std::size_t longestLink = 1024;
constexpr std::size_t mostLinkGrowth = 32;

class ProseReader {
public:
    ProseReader(std::string_view source, bool isMdx)
        : m_source(source)
        , m_isMdx(isMdx)
    {
        m_prose.text.reserve(source.size());
    }

    Prose read() &&
    {
        MD_PARSER parser{};
        // Wiki links are found here, since md4c's own miss embeds and long names. In MDX, Markdown goes on
        // inside tags and may be indented.
        parser.flags = MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS
                       | (m_isMdx ? MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS : 0);
        parser.enter_block = [](MD_BLOCKTYPE type, void*, void* self) {
            static_cast<ProseReader*>(self)->enterBlock(type == MD_BLOCK_H);
            return 0;
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            static_cast<ProseReader*>(self)->leaveBlock(
                type == MD_BLOCK_H ? static_cast<MD_BLOCK_H_DETAIL*>(detail)->level : 0);
            return 0;
        };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return static_cast<ProseReader*>(self)->enterSpan(type, detail) ? 0 : -1;
        };
        parser.leave_span = [](MD_SPANTYPE type, void*, void* self) {
            static_cast<ProseReader*>(self)->m_imageDepth -= type == MD_SPAN_IMG ? 1 : 0;
            return 0;
        };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            static_cast<ProseReader*>(self)->addText(type, {text, size});
            return 0;
        };
        m_prose.isComplete =
            md_parse(m_source.data(), static_cast<MD_SIZE>(m_source.size()), &parser, this) == 0;
        if (!m_prose.isComplete)
            m_prose.text = m_source;
        return std::move(m_prose);
    }

private:
    /// False where references repeat so much that reading on would take far longer than the page is worth.
    bool enterSpan(MD_SPANTYPE type, const void* detail)
    {
        if (type == MD_SPAN_A) {
            const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
            m_linkBytes += link.href.size + link.title.size;
            if (link.href.size > 0 && link.href.size <= longestLink)
                m_prose.hrefs.emplace(link.href.text, link.href.size);
        } else if (type == MD_SPAN_IMG) {
            const auto& image = *static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
            m_linkBytes += image.src.size + image.title.size;
            ++m_imageDepth;
        }
        return m_linkBytes <= mostLinkGrowth * m_source.size();
    }

    void enterBlock(bool isHeading)
    {
        m_isHeading = isHeading;
        if (!m_prose.text.empty() && !m_prose.text.ends_with('\n'))
            m_prose.text += '\n';
        m_blockStart = m_prose.text.size();
    }

    void leaveBlock(unsigned headingLevel)
    {
        m_markupEnd = {};
        m_isScript = false;
        m_isHeading = false;
        if (headingLevel == 0)
            return;
        const std::string_view heading = trimmed(std::string_view(m_prose.text).substr(m_blockStart));
        if (headingLevel == 1 && m_prose.headings.empty())
            m_prose.title = heading;
        m_prose.headings.append(heading).append("\n");
    }

    void addText(MD_TEXTTYPE type, std::string_view text)
    {
        if (m_isMdx && type == MD_TEXT_NORMAL && m_prose.text.size() == m_blockStart)
            m_isScript = m_isScript || text.starts_with("import ") || text.starts_with("export ");
        // An image in a heading is a logo or a badge.
        if (m_isScript || (m_isHeading && m_imageDepth > 0))
            return;
        if (type == MD_TEXT_HTML)
            addHtml(text);
        else if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR || (type == MD_TEXT_ENTITY && text == "&nbsp;"))
            m_prose.text += ' ';
        else if (type == MD_TEXT_ENTITY && text == "&amp;")
            m_prose.text += '&';
        else
            m_prose.text += text;
        if (type == MD_TEXT_NORMAL)
            findWikiLinks(text);
    }

    /// Keeps the words between tags. A tag or comment may go on in the next piece.
    void addHtml(std::string_view html)
    {
        while (!html.empty()) {
            const bool inMarkup = !m_markupEnd.empty();
            const std::size_t stop = html.find(inMarkup ? m_markupEnd : "<");
            if (!inMarkup)
                m_prose.text.append(html.substr(0, stop)).append(" ");
            if (stop == std::string_view::npos)
                return;
            html.remove_prefix(stop + m_markupEnd.size());
            const std::string_view closer = html.starts_with("<!--") ? "-->" : ">";
            m_markupEnd = inMarkup ? std::string_view() : closer;
        }
    }

    /// Reads each link from the source, where the `_` and `*` of its name are still there.
    void findWikiLinks(std::string_view text)
    {
        const std::less<> before;
        if (before(text.data(), m_source.data()) || !before(text.data(), m_source.data() + m_source.size()))
            return;
        for (std::size_t at = text.find("[["); at != std::string_view::npos; at = text.find("[[", at + 1)) {
            const std::size_t start = text.data() - m_source.data() + at;
            if (start > 0 && m_source[start - 1] == '\\')
                continue;
            if (const auto target = wikiTargetAt(m_source.substr(start)))
                m_prose.wikiTargets.emplace(*target);
        }
    }

    std::string_view m_source;
    bool m_isMdx;
    Prose m_prose;
    std::size_t m_blockStart = 0;
    std::string_view m_markupEnd; ///< What ends the tag or comment that we are in.
    bool m_isScript = false;
    bool m_isHeading = false;
    int m_imageDepth = 0;
    std::size_t m_linkBytes = 0;
};

} // namespace

Prose readMarkdown(std::string_view markdown, std::string_view path)
{
    return ProseReader(markdown, lowerAscii(path).ends_with(".mdx")).read();
}

std::optional<std::string_view> wikiTargetAt(std::string_view text)
{
    if (!text.starts_with("[["))
        return std::nullopt;
    text = text.substr(2, longestLink);
    const std::size_t end = text.find_first_of("[]\n");
    if (end == std::string_view::npos || !text.substr(end).starts_with("]]"))
        return std::nullopt;
    // Inside a table the bar is written `\|`.
    const std::string_view target = trimmed(text.substr(0, text.find_first_of("#|\\]")));
    return target.empty() ? std::nullopt : std::optional(target);
}

} // namespace aik
