#include "server/Routes.h"

#include "base/Version.h"
#include "protocol/Handshake.h"

namespace aik {
namespace {

bool isPath(const RequestHead& head, std::string_view path)
{
    return head.path.starts_with(path)
           && (head.path.size() == path.size() || head.path.substr(path.size()) == "/");
}

bool isHealthPath(const RequestHead& head)
{
    return isPath(head, "/ai/v1/healthz");
}

/// Whether `host[:port]` names this computer.
bool isLocalAuthority(std::string_view authority)
{
    for (const std::string_view host : {"127.0.0.1", "localhost", "[::1]"}) {
        if (!startsWithIgnoringCase(authority, host))
            continue;
        const std::string_view port = authority.substr(host.size());
        if (port.empty()
            || (port.front() == ':' && port.find_first_not_of("0123456789", 1) == std::string_view::npos))
            return true;
    }
    return false;
}

/// Keeps web pages out: those of other sites, and those that rebind their own name to this computer.
std::optional<Error> foreignSender(const RequestHead& head)
{
    if (!isLocalAuthority(head.header("host")))
        return Error{"host_foreign", Text::tr("The request's Host is not this computer."),
                     Text::tr("Use 127.0.0.1 in the address.")};
    constexpr std::string_view scheme = "http://";
    const auto origin = findHeader(head.headers, "origin");
    if (origin && !(origin->starts_with(scheme) && isLocalAuthority(origin->substr(scheme.size()))))
        return Error{"origin_foreign", Text::tr("Web pages may not use the connector.")};
    return std::nullopt;
}

std::string_view bearerOf(const RequestHead& head)
{
    constexpr std::string_view scheme = "Bearer ";
    const std::string_view authorization = head.header("authorization");
    return startsWithIgnoringCase(authorization, scheme) ? trimmed(authorization.substr(scheme.size()))
                                                         : head.header("x-ai-key");
}

HttpAnswer healthAnswer()
{
    RawObject health;
    health.set("status", quoteJson("ok"));
    health.set("mcpProtocolVersion", quoteJson(nameOf(newestRevision)));
    health.set("mcpProtocolVersions", dumpJson(supportedRevisions()));
    health.set("toolsetVersion", quoteJson(toolsetVersion));
    return HttpAnswer::json(200, health.dump());
}

} // namespace

Routes::Routes(Gateway& gateway)
    : m_gateway(gateway)
    , m_mcp(gateway)
{
}

void Routes::screen(const RequestHead& head, std::function<void(Admission)> done)
{
    if (const auto foreign = foreignSender(head))
        return m_gateway.refuse({*foreign, 403, {}, std::string(head.header("user-agent"))},
                                [done, foreign] { done(HttpAnswer::refusal(403, *foreign)); });
    if (isHealthPath(head)) {
        if ((head.method != "GET" && head.method != "HEAD") || head.isChunked || head.contentLength > 0)
            return done(HttpAnswer::methodNotAllowed("GET, HEAD"));
        // Every request is an occasion to notice changed settings.
        (void)m_gateway.registry().refresh();
        return done(std::string());
    }
    if (!isPath(head, "/mcp") && !isPath(head, "/ai/v1/mcp"))
        return done(HttpAnswer::refusal(404, {"path_unknown", Text::tr("There is nothing at this path."),
                                              Text::tr("The MCP endpoint is /mcp.")}));
    m_gateway.identify(bearerOf(head), head.header("user-agent"),
                       [done = std::move(done)](std::variant<KeyHolder, Refusal> sender) {
                           if (const auto* refusal = std::get_if<Refusal>(&sender))
                               return done(HttpAnswer::refusal(refusal->status, refusal->problem));
                           done(std::move(std::get<KeyHolder>(sender).grantId));
                       });
}

void Routes::noteFault(const FramingFault& fault, const std::string& grantId, std::function<void()> done)
{
    m_gateway.refuse({fault.problem, fault.status, grantId}, std::move(done));
}

void Routes::handle(const IncomingRequestPtr& request)
{
    if (isHealthPath(request->head()))
        return request->answer(healthAnswer());
    m_mcp.handle(request);
}

} // namespace aik
