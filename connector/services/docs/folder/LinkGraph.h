#pragma once

#include "services/docs/folder/Page.h"

#include <span>
#include <unordered_map>

namespace aik {

struct Edge {
    const Page* from;
    const Page* to;
    std::string_view relation;
};

/// The links that lead from one page to another, each once. It lives no longer than the pages.
class LinkGraph {
public:
    explicit LinkGraph(const std::vector<const Page*>& pages);

    /// In the order of the pages where they start.
    const std::vector<Edge>& edges() const { return m_edges; }
    std::span<const Edge* const> edgesFrom(const Page& page) const;
    std::span<const Edge* const> edgesTo(const Page& page) const;

private:
    using EdgesByPage = std::unordered_map<const Page*, std::vector<const Edge*>>;

    std::vector<Edge> m_edges;
    EdgesByPage m_outgoing;
    EdgesByPage m_incoming;
};

} // namespace aik
