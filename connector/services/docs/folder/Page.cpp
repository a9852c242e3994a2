#include "services/docs/folder/Page.h"

#include "base/Strings.h"
#include "services/ApiPath.h"
#include "services/docs/PageNames.h"

#include <QStringList>

#include <algorithm>

namespace aik {
namespace {

constexpr std::size_t longestLabel = 300;

std::string firstLabelOf(std::initializer_list<std::string_view> choices)
{
    const auto* chosen =
        std::find_if(choices.begin(), choices.end(), [](auto each) { return !each.empty(); });
    return chosen == choices.end() ? std::string() : std::string(utf8Prefix(*chosen, longestLabel));
}

std::string usableSlug(const std::string& wanted)
{
    const QStringList parts = toQString(wanted).split(u'/', Qt::SkipEmptyParts);
    const bool isUsable = wanted.size() <= longestLabel && !parts.contains(u".") && !parts.contains(u"..");
    return isUsable ? parts.join(u'/').toStdString() : std::string();
}

/// Nothing for a link to another site or within the page.
std::optional<std::string> pathOfHref(std::string_view href)
{
    const std::size_t special = href.find_first_of(":/?#");
    if (href.starts_with("//") || (special != std::string_view::npos && href[special] == ':'))
        return std::nullopt;
    href = href.substr(0, href.find_first_of("?#"));
    if (href.empty())
        return std::nullopt;
    return percentDecoded(href);
}

/// The relation of a front matter key whose plain values name pages.
std::optional<std::string> knownRelation(std::string_view key)
{
    if (isSameLabel(key, "depends-on") || equalsIgnoringCase(key, "dependsOn"))
        return "dependsOn";
    for (const std::string relation : {"goal", "project", "team", "parent", "related"}) {
        if (equalsIgnoringCase(key, relation) || equalsIgnoringCase(key, relation + 's'))
            return relation;
    }
    return std::nullopt;
}

std::vector<PageLink> linksOf(const Json& frontMatter, const Prose& prose)
{
    std::vector<PageLink> links;
    for (const std::string& href : prose.hrefs) {
        if (auto path = pathOfHref(href))
            links.push_back({std::move(*path), std::string(bodyRelation), true});
    }
    for (const std::string& target : prose.wikiTargets)
        links.push_back({target, std::string(bodyRelation)});
    for (const auto& [key, value] : frontMatter.get_ref<const Json::object_t&>()) {
        const auto relation = knownRelation(key);
        for (const std::string& text : textsIn(value)) {
            if (const auto target = wikiTargetAt(text))
                links.push_back({std::string(*target), relation.value_or(firstLabelOf({key}))});
            else if (relation && !text.empty())
                links.push_back({text, *relation});
        }
    }
    links.shrink_to_fit();
    return links;
}

} // namespace

Page Page::from(std::string path, const PageText& text, const Prose& prose)
{
    const Json& front = text.frontMatter();
    const std::string_view folder = folderOf(path);
    Page page{
        .wantedSlug = usableSlug(fieldText(front, "slug")),
        .title =
            firstLabelOf({fieldText(front, "title"), prose.title, withoutPageExtension(lastSegment(path))}),
        .section = firstLabelOf({fieldText(front, "section"), folder.substr(0, folder.find('/')), "General"}),
        .type = foldedName(firstLabelOf({fieldText(front, "type"), "doc"})),
        .id = firstLabelOf({fieldText(front, "id")}),
        .aliases = textsIn(field(front, field(front, "aliases").is_null() ? "alias" : "aliases")),
        .links = linksOf(front, prose)};
    if (page.type == "goal" || page.type == "project" || page.type == "team")
        page.facts = front;
    page.path = std::move(path);
    return page;
}

} // namespace aik
