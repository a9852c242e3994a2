#include "doctor/ProbeOutcome.h"

#include <QHostAddress>

#include <algorithm>
#include <map>

namespace aik {
namespace {

struct Blame {
    Stage stage;
    Remedy remedy = Remedy::None;
};

Stage stageReachedBy(const StageTimings& request, bool isSecure)
{
    if (request.isConnectionReused || request.secured)
        return Stage::Http;
    if (request.hasTlsBegun)
        return Stage::Tls;
    if (!request.proxy.empty() && (!request.connected || (isSecure && !request.isTunnelOpen)))
        return Stage::Proxy;
    if (!request.nameResolved)
        return Stage::Dns;
    if (!request.connected)
        return Stage::Tcp;
    return isSecure ? Stage::Tls : Stage::Http;
}

Blame blameFor(const Error& error, const ProbeOutcome& probe, const Source& source)
{
    static const std::map<std::string_view, Blame> known{
        {"key_origin_changed", {Stage::Keychain, Remedy::OpenService}},
        {"key_needs_https", {Stage::Keychain, Remedy::OpenService}},
        {"name_not_resolved", {Stage::Dns, Remedy::OpenService}},
        {"proxy_unreachable", {Stage::Proxy}},
        {"proxy_refused", {Stage::Proxy}},
        {"connection_refused", {Stage::Tcp, Remedy::OpenService}},
        {"network_unreachable", {Stage::Tcp}},
        {"tls_failed", {Stage::Tls, Remedy::OpenService}},
        {"certificate_untrusted", {Stage::Tls, Remedy::OpenService}},
        {"certificate_expired", {Stage::Tls}},
        {"certificate_wrong_host", {Stage::Tls, Remedy::OpenService}},
        {"ca_file_unreadable", {Stage::Tls, Remedy::OpenService}},
        {"reply_malformed", {Stage::Http, Remedy::OpenService}},
        {"reply_too_large", {Stage::Http}},
        {"redirect_elsewhere", {Stage::Http, Remedy::OpenService}},
        {"redirect_refused", {Stage::Http, Remedy::OpenService}},
        {"wrong_path", {Stage::Http, Remedy::OpenService}},
        {"web_page", {Stage::Http, Remedy::OpenService}},
        {"service_failed", {Stage::Http}},
        {"rate_limited", {Stage::Http}},
        {"mcp_handshake_failed", {Stage::Handshake, Remedy::OpenService}},
        {"tools_not_listed", {Stage::Tools}},
        {"key_rejected", {Stage::ServiceKey, Remedy::OpenService}},
        {"scope_missing", {Stage::ServiceKey, Remedy::OpenService}},
    };
    if (const auto found = known.find(error.code); found != known.end())
        return found->second;
    if (error.code == "timeout" || error.code == "connection_lost")
        return {probe.requests.empty()
                    ? Stage::Http
                    : stageReachedBy(probe.requests.back(), addressOf(source).scheme() == "https")};
    const bool isMcp = std::holds_alternative<McpSource>(source);
    return {isMcp && !probe.requests.empty() ? Stage::Handshake : Stage::Tools, Remedy::OpenService};
}

StageTimings::Elapsed spanBetween(StageTimings::Elapsed from, StageTimings::Elapsed to)
{
    return from && to ? StageTimings::Elapsed(*to - *from) : to;
}

/// For a link on the way to the service. The first request is the one that made the connection.
Check networkCheck(Stage stage, const QUrl& address, const StageTimings& first, int lastStatus)
{
    const bool isProxied = !first.proxy.empty();
    switch (stage) {
    case Stage::Dns:
        if (isProxied)
            return Check::notNeeded(stage, Text::tr("The proxy looks up the service's name."));
        if (!QHostAddress(address.host()).isNull())
            return Check::notNeeded(stage, Text::tr("The address has no name to look up."));
        return Check::ok(stage, Text::tr("The name %1 was found.").arg(address.host()), first.nameResolved);
    case Stage::Proxy:
        if (!isProxied)
            return Check::notNeeded(stage, Text::tr("No proxy is used for this address."));
        return Check::ok(stage, Text::tr("The proxy %1 lets the request through.").arg(first.proxy),
                         first.connected);
    case Stage::Tcp:
        return Check::ok(stage, Text::tr("%1 accepts connections.").arg(address.host()),
                         isProxied ? std::nullopt : spanBetween(first.nameResolved, first.connected));
    case Stage::Tls:
        if (address.scheme() != "https")
            return Check::notNeeded(stage, Text::tr("The address uses plain http."));
        return Check::ok(stage, Text::tr("The connection is encrypted, with a trusted certificate."),
                         spanBetween(first.connected, first.secured));
    default:
        return Check::ok(stage, Text::tr("The service answers (HTTP %1).").arg(lastStatus),
                         first.firstByte
                             ? spanBetween(first.secured ? first.secured : first.connected, first.firstByte)
                             : std::nullopt);
    }
}

Check holdingCheck(Stage stage, const ProbeOutcome& probe, const Source& source)
{
    const bool isMcp = std::holds_alternative<McpSource>(source);
    if (stage == Stage::Handshake && !isMcp)
        return Check::notNeeded(stage, Text::tr("The connector itself speaks MCP for this service."));
    if (stage == Stage::ServiceKey && !probe.hasKey)
        return Check::notNeeded(stage, Text::tr("The service is used without a key."));
    if (probe.requests.empty())
        return probe.result ? Check{stage, CheckStatus::Skipped, {"not_probed", *probe.result}}
                            : Check::notReached(stage);
    if (stage <= Stage::Http)
        return networkCheck(stage, addressOf(source), probe.requests.front(), probe.requests.back().status);
    if (!probe.result)
        return Check::notReached(stage);
    if (stage == Stage::ServiceKey && !probe.wasKeySent)
        return {stage, CheckStatus::Skipped, {"key_not_tested", *probe.result}};
    if (stage == Stage::Handshake)
        return Check::ok(stage, *probe.result, probe.duration);
    return Check::ok(stage, isMcp ? Text::tr("The service accepts its key.") : *probe.result);
}

} // namespace

std::vector<Check> ProbeOutcome::checks(const Source& source) const
{
    std::vector<Check> all;
    const std::optional<Blame> blame =
        result ? std::nullopt : std::optional(blameFor(result.error(), *this, source));
    for (int index = int(Stage::Dns); index <= int(Stage::Handshake); ++index) {
        const auto stage = Stage(index);
        if (!blame || stage < blame->stage)
            all.push_back(holdingCheck(stage, *this, source));
        else if (stage != blame->stage)
            all.push_back(Check::notReached(stage));
    }
    if (blame) {
        Check& broken = all.emplace_back(Check::failed(blame->stage, result.error(), blame->remedy));
        broken.duration = duration;
        // The usual fix, a longer timeout, would change nothing here: the doctor has a limit of its own.
        if (broken.finding.code == "timeout" && broken.stage == Stage::Http)
            broken.finding.fix = Text::tr("Try again later. If it lasts, tell the service's owner.");
    }
    return all;
}

int ProbeOutcome::meteredRequests() const
{
    return int(std::ranges::count_if(
        requests, [](const StageTimings& request) { return request.status != 0 && request.status != 401; }));
}

} // namespace aik
