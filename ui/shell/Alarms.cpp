#include "ui/shell/Alarms.h"

namespace aik::ui {

Alarms::Alarms(Backend& backend, QObject* parent)
    : QObject(parent)
    , m_backend(backend)
{
    connect(&backend.server(), &ServerControl::stateChanged, this, &Alarms::checkServer);
    connect(&backend, &Backend::trafficChanged, this, &Alarms::checkServices);
}

void Alarms::checkServer()
{
    const ServerState& state = m_backend.serverState();
    const bool fails = state.phase == ServerState::Phase::Failed && state.problem;
    if (!std::exchange(m_serverFails, fails) && fails)
        emit raised(tr("AI apps cannot connect"), state.problem->summary.translated());
}

void Alarms::checkServices()
{
    const std::set<std::string> before = std::exchange(m_failingServices, {});
    for (const ServiceHealth& health : m_backend.health()) {
        const bool isLocked = health.errorCode == "keychain_locked";
        const bool fails = (isLocked || health.errorCode == "key_rejected") && health.lastError > m_started
                           && health.lastError > health.lastSuccess;
        if (!fails || !m_failingServices.insert(health.service).second || before.contains(health.service))
            continue;
        emit raised(tr("%1 cannot be used").arg(toQString(health.service)),
                    isLocked ? tr("Unlock your keychain, then ask again.")
                             : tr("The service has rejected its key. Enter a new one under Services."));
    }
}

} // namespace aik::ui
