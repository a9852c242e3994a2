#pragma once

#include "services/openapi/ApiDocument.h"

#include <map>

namespace aik {

/// Finds the endpoint that a server would give a path to: a fixed segment wins over a parameter, letter
/// case and extra slashes do not count. It knows the endpoints that are not offered too, so that a call
/// cannot reach one of them through a neighbour's parameter.
class RouteTable {
public:
    struct Match {
        const Endpoint* endpoint;
        std::map<std::string, std::string> values; ///< By path parameter, still percent-encoded.
    };

    /// `endpoints` must outlive it.
    explicit RouteTable(const std::vector<Endpoint>& endpoints);

    std::optional<Match> match(const std::string& method, std::string_view path) const;
    /// Whether a server could not tell the two apart by their paths.
    static bool areSameRoute(const Endpoint& one, const Endpoint& other);

private:
    struct Route {
        const Endpoint* endpoint;
        std::vector<std::string_view> segments;
        std::string looseness; ///< A digit for each segment; the lowest in dictionary order wins.
    };
    /// By method and number of segments, best first.
    std::map<std::pair<std::string, std::size_t>, std::vector<Route>> m_routes;
    /// Those whose last parameter may span segments.
    std::vector<Route> m_openEnded;
};

} // namespace aik
