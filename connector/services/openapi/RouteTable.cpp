#include "services/openapi/RouteTable.h"

#include "services/ApiPath.h"

namespace aik {
namespace {

using PathValues = std::map<std::string, std::string>;

std::string_view routedPart(std::string_view path)
{
    return path.substr(0, path.find_first_of("?#"));
}

std::vector<std::string_view> segmentsOf(std::string_view path)
{
    std::vector<std::string_view> segments;
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = std::min(path.find('/', start), path.size());
        if (end > start)
            segments.push_back(path.substr(start, end - start));
        start = end + 1;
    }
    return segments;
}

char loosenessOf(std::string_view segment)
{
    if (segment.find('{') == std::string_view::npos)
        return '0';
    return segment.starts_with('{') && segment.find('}') == segment.size() - 1 ? '2' : '1';
}

bool matchesSegment(std::string_view pattern, std::string_view text, PathValues& values)
{
    if (pattern.find('{') == std::string_view::npos)
        return equalsIgnoringCase(pattern, text)
               || (text.find('%') != std::string_view::npos
                   && equalsIgnoringCase(pattern, percentDecoded(text)));
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos || !startsWithIgnoringCase(text, pattern.substr(0, open)))
            return false;
        const std::string name(pattern.substr(open + 1, close - open - 1));
        text.remove_prefix(open);
        pattern.remove_prefix(close + 1);
        const std::string after = lowerAscii(pattern.substr(0, pattern.find('{')));
        const bool isLast = after.size() == pattern.size();
        const std::size_t end = isLast ? lowerAscii(text).rfind(after) : lowerAscii(text).find(after, 1);
        if (end == std::string::npos || end == 0)
            return false;
        values[name] = text.substr(0, end);
        text.remove_prefix(end);
    }
    return equalsIgnoringCase(pattern, text);
}

std::optional<PathValues> valuesIn(const std::vector<std::string_view>& patterns,
                                   const std::vector<std::string_view>& segments)
{
    PathValues values;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        if (!matchesSegment(patterns[i], segments[i], values))
            return std::nullopt;
    }
    return values;
}

bool isOpenEnded(const Operation& operation)
{
    return std::any_of(operation.parameters.begin(), operation.parameters.end(), [&](const Parameter& each) {
        return each.place == Parameter::Place::Path && each.slashes != Parameter::Slashes::Refused
               && operation.path.ends_with("/{" + each.name + '}');
    });
}

} // namespace

RouteTable::RouteTable(const std::vector<Endpoint>& endpoints)
{
    for (const Endpoint& endpoint : endpoints) {
        Route route{&endpoint, segmentsOf(routedPart(endpoint.operation.path))};
        for (const std::string_view segment : route.segments)
            route.looseness += loosenessOf(segment);
        route.looseness += endpoint.isOffered() ? '0' : '1';
        if (isOpenEnded(endpoint.operation))
            m_openEnded.push_back(route);
        m_routes[{endpoint.operation.method, route.segments.size()}].push_back(std::move(route));
    }
    const auto byLooseness = [](const Route& a, const Route& b) { return a.looseness < b.looseness; };
    for (auto& [key, routes] : m_routes)
        std::stable_sort(routes.begin(), routes.end(), byLooseness);
    std::stable_sort(m_openEnded.begin(), m_openEnded.end(), byLooseness);
}

std::optional<RouteTable::Match> RouteTable::match(const std::string& method, std::string_view path) const
{
    const std::vector<std::string_view> segments = segmentsOf(path);
    std::optional<Match> best;
    if (const auto routes = m_routes.find({method, segments.size()}); routes != m_routes.end()) {
        const Route* first = nullptr;
        for (const Route& route : routes->second) {
            if (first != nullptr && route.looseness != first->looseness)
                break;
            // A document may have both `/a` and `/a/`, or `/a` and `/A`.
            const std::string_view own = routedPart(route.endpoint->operation.path);
            const bool isCloser = own == path
                                  || (best && own.ends_with('/') == path.ends_with('/')
                                      && best->endpoint->operation.path.ends_with('/') != own.ends_with('/'));
            if (auto values = !best || isCloser ? valuesIn(route.segments, segments) : std::nullopt) {
                best = {route.endpoint, std::move(*values)};
                first = &route;
                if (own == path)
                    break;
            }
        }
    }
    for (auto route = m_openEnded.begin(); !best && route != m_openEnded.end(); ++route) {
        if (route->endpoint->operation.method != method || route->segments.size() > segments.size())
            continue;
        std::vector<std::string_view> joinedEnd(segments.begin(),
                                                segments.begin() + std::ssize(route->segments));
        joinedEnd.back() = path.substr(static_cast<std::size_t>(joinedEnd.back().data() - path.data()));
        if (auto values = valuesIn(route->segments, joinedEnd))
            best = {route->endpoint, std::move(*values)};
    }
    return best;
}

bool RouteTable::areSameRoute(const Endpoint& one, const Endpoint& other)
{
    const auto ones = segmentsOf(routedPart(one.operation.path));
    const auto others = segmentsOf(routedPart(other.operation.path));
    return std::equal(ones.begin(), ones.end(), others.begin(), others.end(), [](auto a, auto b) {
        return equalsIgnoringCase(a, b) || (loosenessOf(a) == '2' && loosenessOf(b) == '2');
    });
}

} // namespace aik
