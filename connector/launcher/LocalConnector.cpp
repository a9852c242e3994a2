#include "launcher/LocalConnector.h"

#include "launcher/Launcher.h"
#include "launcher/UserSession.h"
#include "server/Instance.h"
#include "store/SettingsStore.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace aik {
namespace {

using namespace std::chrono_literals;

/// A start just after login can be slow.
constexpr auto timeToStart = 20s;
/// A program that has ended may have made way for another launcher's, which is about to listen.
constexpr auto timeAfterExit = 1s;

QString startLogOf(const Profile& profile)
{
    return profile.folder() + "/last-start.log";
}

/// Those that services were given with --key-env. What is wrong with the settings is for the connector to
/// say.
QStringList keyVariablesOf(const Profile& profile)
{
    const auto settings = attempt([&] { return SettingsStore(profile.settingsFile()).current().orThrow(); });
    if (!settings)
        return {};
    QStringList names;
    for (const ServiceConfig& service : (*settings)->services) {
        for (const ServiceKey& key : service.keys) {
            if (key.location.kind == KeyLocation::Kind::Variable)
                names << toQString(key.location.name);
        }
    }
    return names;
}

QString desktopProgram()
{
    return QStandardPaths::findExecutable("aik-desktop", {QCoreApplication::applicationDirPath()});
}

} // namespace

LocalConnector::LocalConnector()
{
    m_poll.setInterval(10ms);
    connect(&m_poll, &QTimer::timeout, this, &LocalConnector::advanceStart);
}

Result<std::uint16_t> LocalConnector::askForPort()
{
    if (!m_profile)
        return m_profile.error();
    // Looks at the socket now: the event loop may not yet have seen it close.
    if (m_port != 0 && m_watch.state() == QLocalSocket::ConnectedState) {
        m_watch.waitForReadyRead(0);
        if (m_watch.state() == QLocalSocket::ConnectedState)
            return m_port;
    }
    m_watch.abort();
    m_port = 0;
    const auto status = Instance::watch(*m_profile, m_watch);
    if (!status)
        return status.error();
    m_isInstanceThere = status->has_value();
    return m_port = m_isInstanceThere ? (*status)->port : 0;
}

void LocalConnector::locate(RemoteServer::Need need, Callback<std::uint16_t> done)
{
    if (m_waiting.empty()) {
        if (auto port = askForPort(); !port || *port != 0)
            return done(std::move(port));
    }
    if (need == RemoteServer::Need::Background)
        return done(Error{"connector_not_running", Text::tr("The connector is not running.")});
    m_waiting.push_back(std::move(done));
    if (m_poll.isActive())
        return;
    m_attempt = Attempt::None;
    m_attemptEnds.setRemainingTime(timeToStart);
    m_poll.start();
}

void LocalConnector::advanceStart()
{
    if (const auto port = askForPort(); !port || *port != 0)
        return tellWaiting(port);
    if (m_attempt == Attempt::None) {
        // One that is there without a port is stopping, and holds the lock until it has.
        if (!m_isInstanceThere || m_attemptEnds.hasExpired())
            start(Attempt::Desktop);
        return;
    }
    if (!isProcessRunning(m_startedProcess))
        m_attemptEnds = std::min(m_attemptEnds, QDeadlineTimer(timeAfterExit));
    if (m_attemptEnds.hasExpired())
        m_attempt == Attempt::Desktop ? start(Attempt::Headless) : tellWaiting(startFailure());
}

void LocalConnector::start(Attempt attempt)
{
    QProcessEnvironment environment = restoredEnvironment(keyVariablesOf(*m_profile));
    environment.remove(consumerKeyVariable);
    environment.insert("AIK_HOME", m_profile->folder());
    const bool isDesktop =
        attempt == Attempt::Desktop && hasDesktop(environment) && !desktopProgram().isEmpty();

    // It gets none of our streams: an AI app waits for those to close.
    QProcess process;
    process.setProgram(isDesktop ? desktopProgram() : QCoreApplication::applicationFilePath());
    process.setArguments({isDesktop ? "--background" : "serve"});
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QDir::rootPath());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(startLogOf(*m_profile));
    m_attempt = isDesktop ? Attempt::Desktop : Attempt::Headless;
    // A window that cannot serve stays open, and a headless start then tells us why.
    const auto patience = isDesktop ? timeToStart / 2 : timeToStart;
    m_attemptEnds.setRemainingTime(process.startDetached(&m_startedProcess) ? patience : 0s);
}

Error LocalConnector::startFailure() const
{
    QFile log(startLogOf(*m_profile));
    const QString said =
        log.open(QFile::ReadOnly) ? QString::fromUtf8(log.read(1000)).simplified() : QString();
    return {"connector_not_started", Text::tr("AIK Connector is not running and could not be started."),
            Text::tr("Open it yourself, or run “aik doctor”."), said.toStdString()};
}

void LocalConnector::tellWaiting(const Result<std::uint16_t>& outcome)
{
    m_poll.stop();
    for (const auto& done : std::exchange(m_waiting, {}))
        done(outcome);
}

} // namespace aik
