#include "services/docs/PageNames.h"
#include "services/docs/Toolset.h"
#include "services/docs/folder/FolderTools.h"

#include <unordered_set>

namespace aik::folder {
namespace {

constexpr std::size_t mostNeighbors = 500;

Json nodeOf(const Page& page)
{
    return {{"slug", page.slug}, {"title", page.title}, {"type", page.type}};
}

/// Walks outwards from a page, one ring of links at a time.
class NeighborWalk {
public:
    NeighborWalk(const LinkGraph& graph, const Page& start, std::string_view direction)
        : m_graph(graph)
        , m_direction(direction)
        , m_ring{&start}
        , m_places{{&start, mostNeighbors}}
    {
    }

    void widen()
    {
        ++m_depth;
        for (const Page* page : std::exchange(m_ring, {})) {
            if (m_direction != "in") {
                for (const Edge* edge : m_graph.edgesFrom(*page))
                    reach(*edge->to, *page, edge->relation, "out");
            }
            if (m_direction != "out") {
                for (const Edge* edge : m_graph.edgesTo(*page))
                    reach(*edge->from, *page, edge->relation, "in");
            }
        }
    }

    void reportTo(Json& answer)
    {
        answer["total"] = m_places.size() - 1;
        answer["truncated"] = m_places.size() - 1 > m_neighbors.size();
        answer["neighbors"] = std::move(m_neighbors);
    }

private:
    void reach(const Page& page, const Page& via, std::string_view relation, std::string_view direction)
    {
        const auto [known, isNew] = m_places.try_emplace(&page, m_neighbors.size());
        if (isNew)
            m_ring.push_back(&page);
        if (known->second >= mostNeighbors)
            return;
        if (isNew) {
            Json& added = m_neighbors.emplace_back(nodeOf(page));
            added.update(
                {{"depth", m_depth}, {"via", via.slug}, {"relation", relation}, {"direction", direction}});
        } else if (Json& earlier = m_neighbors[known->second];
                   stringMember(earlier, "via") == via.slug
                   && stringMember(earlier, "direction") != direction) {
            earlier["direction"] = "both";
        }
    }

    const LinkGraph& m_graph;
    std::string_view m_direction;
    int m_depth = 0;
    std::vector<const Page*> m_ring;
    std::unordered_map<const Page*, std::size_t> m_places; ///< In m_neighbors, for those that fit.
    Json m_neighbors = Json::array();
};

struct EdgeFilter {
    const Page* from;
    const Page* to;
    std::string relation;
    std::string type;

    /// The type is asked of an end that is not named.
    bool admits(const Edge& edge) const
    {
        const bool asksStart = from == nullptr || to != nullptr;
        const bool asksEnd = to == nullptr || from != nullptr;
        return (from == nullptr || edge.from == from) && (to == nullptr || edge.to == to)
               && (relation.empty() || equalsIgnoringCase(edge.relation, relation))
               && (type.empty() || (asksStart && edge.from->type == type)
                   || (asksEnd && edge.to->type == type));
    }
};

} // namespace

Json graphNeighbors(Library& library, const Json& arguments)
{
    const Page& start = library.page(stringMember(arguments, "slug"));
    NeighborWalk walk(library.graph(), start, stringMember(arguments, "direction"));
    for (std::size_t left = countArgument(DocsTool::GraphNeighbors, arguments, "depth"); left > 0; --left)
        walk.widen();
    Json answer = nodeOf(start);
    walk.reportTo(answer);
    return answer;
}

Json graphQuery(Library& library, const Json& arguments)
{
    const auto named = [&](std::string_view name) {
        const std::string& slug = stringMember(arguments, name);
        return slug.empty() ? nullptr : &library.page(slug);
    };
    const EdgeFilter filter{named("from"), named("to"),
                            std::string(trimmed(stringMember(arguments, "relation"))),
                            foldedName(trimmed(stringMember(arguments, "type")))};
    const std::size_t limit = countArgument(DocsTool::GraphQuery, arguments, "limit");
    const bool listsType =
        !filter.type.empty() && filter.from == nullptr && filter.to == nullptr && filter.relation.empty();

    Json nodes = Json::array();
    std::unordered_set<const Page*> seen;
    Json edges = Json::array();
    std::size_t totalEdges = 0;
    for (const Edge& edge : library.graph().edges()) {
        if (!filter.admits(edge) || ++totalEdges > limit)
            continue;
        edges.push_back({{"from", edge.from->slug}, {"to", edge.to->slug}, {"relation", edge.relation}});
        for (const Page* end : {edge.from, edge.to}) {
            if (!listsType && seen.insert(end).second)
                nodes.push_back(nodeOf(*end));
        }
    }
    std::size_t totalOfType = 0;
    for (const Page* page : library.pages()) {
        if (listsType && page->type == filter.type && ++totalOfType <= limit)
            nodes.push_back(nodeOf(*page));
    }
    return {{"nodes", std::move(nodes)},
            {"edges", std::move(edges)},
            {"totalEdges", totalEdges},
            {"truncated", totalEdges > limit || totalOfType > limit}};
}

} // namespace aik::folder
