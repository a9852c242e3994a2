#include "services/docs/folder/PageText.h"

#include "base/Strings.h"
#include "services/Yaml.h"

#include <QByteArrayView>

namespace aik {
namespace {

/// Leaves room for the results that hold front matter to stay within limits::jsonDepth.
constexpr int frontMatterDepth = 32;

void unifyLineEnds(std::string& text)
{
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos)
        return;
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
}

/// Takes the line at `position`, with its end, and moves past it.
std::string_view takeLine(std::string_view text, std::size_t& position)
{
    const std::size_t start = position;
    position = std::min(text.find('\n', start), text.size() - 1) + 1;
    return text.substr(start, position - start);
}

bool isFence(std::string_view line, std::string_view fence)
{
    return line.starts_with(fence) && trimmed(line) == fence;
}

void collectTexts(const Json& value, std::vector<std::string>& texts)
{
    if (value.is_structured()) {
        for (const Json& each : value)
            collectTexts(each, texts);
    } else if (value.is_string()) {
        texts.emplace_back(trimmed(value.get_ref<const std::string&>()));
    } else if (!value.is_null()) {
        texts.push_back(value.dump());
    }
}

} // namespace

Result<PageText> PageText::from(std::string bytes)
{
    const auto notUtf8 = [](Text summary) {
        return Error{"page_not_text", std::move(summary), Text::tr("Save it as UTF-8.")};
    };
    if (bytes.find('\0') != std::string::npos)
        return notUtf8(Text::tr("It holds NUL bytes, as UTF-16 and binary files do."));
    PageText page;
    page.m_text = std::move(bytes);
    page.m_text.erase(0, page.m_text.size() - withoutBom(page.m_text).size());
    unifyLineEnds(page.m_text);
    if (!QByteArrayView(page.m_text).isValidUtf8()) {
        page.m_text = toQString(page.m_text).toStdString();
        page.m_warning = notUtf8(Text::tr("It is not valid UTF-8, so some characters are replaced."));
    }
    page.readFrontMatter();
    return page;
}

void PageText::readFrontMatter()
{
    std::size_t position = m_text.find_first_not_of(" \t\n");
    if (position == std::string::npos || !isFence(takeLine(m_text, position), "---"))
        return;
    while (position < m_text.size()) {
        const std::size_t end = position;
        if (const std::string_view line = takeLine(m_text, position);
            !isFence(line, "---") && !isFence(line, "..."))
            continue;
        // With its opening fence, so that an error names the line of the file.
        auto parsed = parseYaml(std::string_view(m_text).substr(0, end),
                                {.maxDepth = frontMatterDepth, .keepsSpelling = true});
        if (!parsed) {
            m_isBroken = true;
            m_warning = parsed.error();
            m_warning->fix = Text::tr("Until the front matter is corrected, it counts as text of the page.");
        } else if (parsed->is_object()) {
            m_frontMatter = std::move(*parsed);
        } else if (!parsed->is_null()) {
            return; // Prose between two horizontal rules.
        }
        m_markdownStart = std::min(m_text.find_first_not_of('\n', position), m_text.size());
        return;
    }
}

const Json& field(const Json& frontMatter, std::string_view key)
{
    if (frontMatter.is_object() && !frontMatter.contains(key)) {
        for (const auto& [name, value] : frontMatter.get_ref<const Json::object_t&>()) {
            if (equalsIgnoringCase(name, key))
                return value;
        }
    }
    return member(frontMatter, key);
}

std::string fieldText(const Json& frontMatter, std::string_view key)
{
    std::vector<std::string> texts = textsIn(field(frontMatter, key));
    return texts.empty() ? std::string() : std::move(texts.front());
}

std::vector<std::string> textsIn(const Json& value)
{
    std::vector<std::string> texts;
    collectTexts(value, texts);
    return texts;
}

} // namespace aik
