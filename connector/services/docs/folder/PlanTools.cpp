#include "services/docs/PageNames.h"
#include "services/docs/folder/FolderTools.h"

#include <algorithm>

namespace aik::folder {
namespace {

Json briefOf(const Page& page)
{
    const std::string status = fieldText(page.facts, "status");
    return {{"id", page.idOrSlug()},
            {"slug", page.slug},
            {"title", page.title},
            {"status", status.empty() ? Json() : Json(status)}};
}

/// The brief with whatever else the front matter says.
Json factsOf(const Page& page)
{
    Json facts = briefOf(page);
    for (const auto& [key, value] : page.facts.get_ref<const Json::object_t&>()) {
        if (!facts.contains(lowerAscii(key)))
            facts[key] = value;
    }
    return facts;
}

/// The pages of a type that front matter ties to this one, from either side.
Json tiedPages(Library& library, const Page& page, std::string_view type)
{
    std::map<std::string_view, const Page*> tied;
    for (const auto edges : {library.graph().edgesFrom(page), library.graph().edgesTo(page)}) {
        for (const Edge* edge : edges) {
            const Page* other = edge->from == &page ? edge->to : edge->from;
            if (other->type == type && edge->relation != bodyRelation)
                tied.emplace(other->slug, other);
        }
    }
    Json list = Json::array();
    for (const auto& [slug, other] : tied)
        list.push_back(briefOf(*other));
    return list;
}

/// By id or slug, else by file name or title.
const Page& planNamed(const Library& library, std::string_view type, std::string_view name,
                      const char* listTool)
{
    std::vector<const Page*> exact;
    std::vector<const Page*> similar;
    for (const Page* page : library.pages()) {
        if (page->type != type)
            continue;
        if (page->slug == name)
            return *page;
        if (page->id == name)
            exact.push_back(page);
        else if (isSameLabel(page->id, name) || isSameLabel(page->slug, name)
                 || isSameLabel(page->title, name)
                 || isSameLabel(withoutPageExtension(lastSegment(page->path)), name))
            similar.push_back(page);
    }
    const std::vector<const Page*>& found = exact.empty() ? similar : exact;
    if (found.empty() || trimmed(name).empty())
        throw Failure(
            {std::string(type) + "_not_found",
             Text::tr("No page of the type “%1” is called “%2”.").arg(type).arg(utf8Prefix(name, 200)),
             Text::tr("Find its id with %1.").arg(listTool)});
    if (found.size() > 1)
        throw Failure(
            {"name_ambiguous", Text::tr("Several pages are called “%1”.").arg(name),
             Text::tr("Give a slug instead, such as “%1” or “%2”.").arg(found[0]->slug).arg(found[1]->slug)});
    return *found.front();
}

Json capacityOf(Library& library, const Page& team)
{
    const auto amount = [&](std::string_view key) {
        bool isNumber = false;
        const double value = toQString(fieldText(team.facts, key)).toDouble(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    };
    Json facts = factsOf(team);
    if (facts["status"].is_null())
        facts.erase("status");
    if (const auto capacity = amount("capacity"), allocated = amount("allocated"); capacity && allocated) {
        // Twelve digits, so that 0.3 less 0.1 is 0.2.
        facts.emplace(
            "available",
            Json::parse(QByteArray::number(*capacity - *allocated, 'g', 12).toStdString(), nullptr, false));
        if (facts["available"].is_discarded())
            facts.erase("available");
    }
    facts["linkedProjects"] = tiedPages(library, team, "project");
    return facts;
}

} // namespace

Json listPlans(Library& library, const std::string& type, const Json& arguments)
{
    const std::string& status = stringMember(arguments, "status");
    Json list = Json::array();
    for (const Page* page : library.pages()) {
        if (page->type == type && (status.empty() || isSameLabel(fieldText(page->facts, "status"), status)))
            list.push_back(factsOf(*page));
    }
    Json answer = Json::object();
    answer[type + 's'] = std::move(list);
    return answer;
}

Json getPlanStatus(Library& library, const std::string& type, const Json& arguments)
{
    const bool isGoal = type == "goal";
    const Page& page =
        planNamed(library, type, stringMember(arguments, type + "Id"), isGoal ? "listGoals" : "listProjects");
    Json answer = factsOf(page);
    answer[isGoal ? "linkedProjects" : "linkedGoals"] = tiedPages(library, page, isGoal ? "project" : "goal");
    answer["linkedTeams"] = tiedPages(library, page, "team");
    return answer;
}

Json getTeamCapacity(Library& library, const Json& arguments)
{
    const std::string& name = stringMember(arguments, "team");
    const Page* only = name.empty() ? nullptr : &planNamed(library, "team", name, "getTeamCapacity");
    Json teams = Json::array();
    for (const Page* page : library.pages()) {
        if (page->type == "team" && (only == nullptr || page == only))
            teams.push_back(capacityOf(library, *page));
    }
    return {{"teams", std::move(teams)}};
}

} // namespace aik::folder
