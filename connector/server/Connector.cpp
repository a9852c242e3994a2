#include "server/Connector.h"

#include "base/Version.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace aik {

Connector::Connector(Workspace& workspace)
    : m_gateway(workspace)
    , m_routes(m_gateway)
    , m_server(m_routes)
    , m_housekeeping(workspace)
{
    connect(&m_gateway.registry(), &ServiceRegistry::settingsChanged, this, &Connector::followConfiguredPort);
}

Result<> Connector::start(std::optional<std::uint16_t> fixedPort)
{
    if (m_instance)
        return {};
    return attempt([&] {
        const SettingsPtr settings = m_gateway.registry().refresh().orThrow();
        auto instance = Instance::claim(m_gateway.workspace().profile(), Instance::Role::Server, [this] {
                            (void)m_gateway.registry().refresh();
                            followConfiguredPort();
                            return status();
                        }).orThrow();
        m_server.listen(fixedPort.value_or(settings->preferences.port)).orThrow();
        connect(instance.get(), &Instance::stopRequested, this, &Connector::stopRequested,
                Qt::QueuedConnection);
        m_instance = std::move(instance);
        m_followsSettings = !fixedPort;
        m_housekeeping.start();
    });
}

void Connector::followConfiguredPort()
{
    const std::uint16_t wanted = m_gateway.registry().settings()->preferences.port;
    if (!m_followsSettings || (wanted == m_server.port() && !m_moveProblem))
        return;
    const Result<> moved = wanted == m_server.port() ? Result<>() : m_server.listen(wanted);
    if (moved && m_instance)
        emit m_instance->portGivenUp();
    const bool hadProblem = m_moveProblem.has_value();
    m_moveProblem = moved ? std::nullopt : std::optional(moved.error());
    if (moved || !hadProblem)
        emit statusChanged();
}

void Connector::stop(std::function<void()> stopped)
{
    using namespace std::chrono_literals;
    m_followsSettings = false;
    if (m_instance)
        emit m_instance->portGivenUp();
    m_server.stopListening();
    m_housekeeping.stop();
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this,
            [this, poll, deadline = QDeadlineTimer(5s), stopped = std::move(stopped)] {
                m_routes.mcp().cancelAll();
                if (!m_routes.mcp().isIdle() && !deadline.hasExpired())
                    return;
                poll->stop();
                poll->deleteLater();
                m_server.closeConnections();
                m_instance.reset();
                stopped();
            });
    poll->start(5ms);
}

InstanceStatus Connector::status() const
{
    return {QCoreApplication::applicationPid(), m_server.port(), m_gateway.workspace().via() == Via::Desktop,
            productVersion, m_moveProblem ? m_moveProblem->english() : ""};
}

} // namespace aik
