#include "services/docs/folder/LinkGraph.h"

#include "base/Strings.h"
#include "services/docs/PageNames.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace aik {
namespace {

/// Finds pages by a name in any letter case. The first page that is given a name keeps it.
class PagesByName {
public:
    void add(std::string_view name, const Page* page)
    {
        if (name.empty())
            return;
        Holder& holder = m_holders.try_emplace(foldedName(name), Holder{page}).first->second;
        holder.isShared = holder.isShared || holder.page != page;
    }

    const Page* find(std::string_view name) const { return holderOf(name).page; }

    const Page* findOnly(std::string_view name) const
    {
        const Holder holder = holderOf(name);
        return holder.isShared ? nullptr : holder.page;
    }

private:
    struct Holder {
        const Page* page = nullptr;
        bool isShared = false;
    };

    Holder holderOf(std::string_view name) const
    {
        const auto found = m_holders.find(foldedName(name));
        return found == m_holders.end() ? Holder() : found->second;
    }

    std::unordered_map<std::string, Holder> m_holders;
};

/// Follows links as GitHub, site generators and Obsidian do.
class LinkResolver {
public:
    explicit LinkResolver(std::vector<const Page*> pages)
    {
        std::stable_sort(pages.begin(), pages.end(), [](const Page* left, const Page* right) {
            return std::count(left->path.begin(), left->path.end(), '/')
                   < std::count(right->path.begin(), right->path.end(), '/');
        });
        for (const Page* page : pages) {
            m_byExactPath.emplace(page->path, page);
            m_byPlace.add(withoutPageExtension(page->path), page);
            for (std::string_view end = withoutPageExtension(page->path);;
                 end.remove_prefix(end.find('/') + 1)) {
                m_byPathEnd.add(end, page);
                if (end.find('/') == std::string_view::npos)
                    break;
            }
        }
        for (const Page* page : pages) {
            m_byPlace.add(page->slug, page);
            m_byLabel.add(page->id, page);
            for (const std::string& alias : page->aliases)
                m_byLabel.add(alias, page);
        }
        for (const Page* page : pages) {
            m_byLabel.add(page->title, page);
            if (!page->facts.is_null()) {
                for (const std::string_view name : {std::string_view(page->id), std::string_view(page->title),
                                                    withoutPageExtension(lastSegment(page->path))})
                    m_byTypeAndName.add(page->type + '/' + std::string(name), page);
            }
        }
    }

    const Page* resolve(const Page& from, const PageLink& link) const
    {
        if (link.isPath)
            return resolvePath(from, link.target);
        // `team: support` means the team, whatever else is called so.
        if (const Page* typed = m_byTypeAndName.find(link.relation + '/' + link.target))
            return typed;
        for (const std::string& place :
             {placeOf(folderOf(from.path), link.target), placeOf({}, link.target)}) {
            if (const Page* page = pageAt(place))
                return page;
        }
        const Page* named = m_byPathEnd.find(withoutPageExtension(link.target));
        return named != nullptr ? named : m_byLabel.find(link.target);
    }

private:
    static std::string placeOf(std::string_view folder, const std::string& target)
    {
        std::string place =
            folder.empty() || target.starts_with('/') ? target : std::string(folder) + '/' + target;
        place = QDir::cleanPath(toQString(place)).toStdString();
        return place == "." ? std::string() : place.substr(place.starts_with('/') ? 1 : 0);
    }

    const Page* pageAt(std::string_view place) const
    {
        const auto exact = m_byExactPath.find(place);
        return exact != m_byExactPath.end() ? exact->second : m_byPlace.find(withoutPageExtension(place));
    }

    const Page* pageOrIndexAt(std::string place) const
    {
        if (const Page* page = pageAt(place.ends_with(".html") ? place.substr(0, place.size() - 5) : place))
            return page;
        place += place.empty() ? "" : "/";
        const Page* index = pageAt(place + "index");
        return index != nullptr ? index : pageAt(place + "readme");
    }

    const Page* resolvePath(const Page& from, const std::string& target) const
    {
        const std::string place = placeOf(folderOf(from.path), target);
        if (const Page* page = pageOrIndexAt(place))
            return page;
        // A site may serve the folder under a name of its own, as in /docs/setup.
        if (target.starts_with('/'))
            return pageOrIndexAt(place.substr(place.find('/') + 1));
        // Obsidian writes only as much of a path as makes it unique.
        return hasPageExtension(target) ? m_byPathEnd.findOnly(withoutPageExtension(target)) : nullptr;
    }

    std::unordered_map<std::string_view, const Page*> m_byExactPath;
    PagesByName m_byPlace;
    PagesByName m_byPathEnd;
    PagesByName m_byLabel;
    PagesByName m_byTypeAndName;
};

} // namespace

LinkGraph::LinkGraph(const std::vector<const Page*>& pages)
{
    const LinkResolver resolver(pages);
    for (const Page* page : pages) {
        std::set<std::pair<const Page*, std::string_view>> seen;
        for (const PageLink& link : page->links) {
            const Page* target = resolver.resolve(*page, link);
            if (target != nullptr && target != page && seen.emplace(target, link.relation).second)
                m_edges.push_back({page, target, link.relation});
        }
    }
    for (const Edge& edge : m_edges) {
        m_outgoing[edge.from].push_back(&edge);
        m_incoming[edge.to].push_back(&edge);
    }
}

std::span<const Edge* const> LinkGraph::edgesFrom(const Page& page) const
{
    const auto found = m_outgoing.find(&page);
    return found == m_outgoing.end() ? std::span<const Edge* const>() : found->second;
}

std::span<const Edge* const> LinkGraph::edgesTo(const Page& page) const
{
    const auto found = m_incoming.find(&page);
    return found == m_incoming.end() ? std::span<const Edge* const>() : found->second;
}

} // namespace aik
