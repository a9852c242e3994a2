#include "ui/models/HealthWording.h"

#include "ui/models/Wording.h"

namespace aik::ui {
namespace {

bool isFailing(const ServiceHealth& health)
{
    return health.lastError > health.lastSuccess;
}

} // namespace

HealthWording::Finding HealthWording::server(const Backend& backend)
{
    const ServerState& state = backend.serverState();
    const bool isPaused = backend.settings().preferences.paused;
    const Status paused{Tone::Warning, tr("Paused"), "pause"};
    switch (state.phase) {
    case ServerState::Phase::Serving:
        return {isPaused ? paused : Status{Tone::Good, tr("Running")},
                tr("At %1, for this computer only.").arg(address(backend))};
    case ServerState::Phase::Elsewhere:
        return {isPaused ? paused : Status{Tone::Accent, tr("Via aik serve"), "terminal"},
                tr("At %1, served by process %2.").arg(address(backend)).arg(state.instance.processId)};
    case ServerState::Phase::Idle:
    case ServerState::Phase::Failed:
        return {{Tone::Error, tr("Not running")}, tr("AI apps cannot connect.")};
    case ServerState::Phase::Starting:
        break;
    }
    return {{Tone::Neutral, tr("Starting"), "clock"}, tr("AI apps can connect in a moment.")};
}

QString HealthWording::address(const Backend& backend)
{
    const std::uint16_t port = backend.serverState().instance.port;
    return toQString(endpointUrl(port != 0 ? port : backend.settings().preferences.port));
}

HealthWording::Finding HealthWording::service(const Backend& backend, const ServiceConfig& service)
{
    if (!checkNotPaused(backend.settings(), service))
        return {{Tone::Warning, tr("Paused"), "pause"}, tr("Every call is refused.")};
    const auto weight = [](const ServiceHealth& health) {
        return std::pair(isFailing(health), std::max(health.lastSuccess, health.lastError));
    };
    std::optional<ServiceHealth> telling;
    for (const ServiceHealth& health : backend.health()) {
        const bool isCurrent =
            health.service == service.name() && (service.keys.empty() || service.key(health.serviceKey));
        if (isCurrent && (!telling || weight(health) > weight(*telling)))
            telling = health;
    }
    return providerVerdict(telling);
}

HealthWording::Finding HealthWording::providerVerdict(const std::optional<ServiceHealth>& health)
{
    if (!health || (!health->lastSuccess && !health->lastError))
        return {{Tone::Neutral, tr("Not used yet")}, tr("Its health shows with the first call.")};
    if (isFailing(*health))
        return {{Tone::Error, tr("Failing")},
                tr("%1: %2").arg(Wording::moment(*health->lastError), toQString(health->errorText))};
    QStringList parts{tr("Last answer: %1").arg(Wording::momentOrNever(health->lastSuccess))};
    if (health->lastError)
        parts << tr("Last error: %1").arg(Wording::moment(*health->lastError));
    if (health->quotaRemaining && health->quotaLimit)
        parts << tr("Quota left: %L1 of %L2").arg(*health->quotaRemaining).arg(*health->quotaLimit);
    else if (health->quotaRemaining)
        parts << tr("Quota left: %L1").arg(*health->quotaRemaining);
    return {{Tone::Good, tr("Working")}, parts.join(" · ")};
}

} // namespace aik::ui
