#pragma once

#include "remote/RemoteServer.h"
#include "store/Profile.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QTimer>

namespace aik {

/// Finds the port of this profile's connector, and starts one if none runs. The port comes from the
/// connector itself, over the socket that only its owner can reach, and is trusted only while that socket
/// stays open. So a program that has taken the port never gets the key.
class LocalConnector : public QObject {
    Q_OBJECT

public:
    LocalConnector();

    /// Fails with `connector_not_running`, `connector_not_started` or as Instance::ask() does.
    void locate(RemoteServer::Need need, Callback<std::uint16_t> done);

private:
    enum class Attempt { None, Desktop, Headless };

    /// 0 where none listens.
    Result<std::uint16_t> askForPort();
    void advanceStart();
    void start(Attempt attempt);
    Error startFailure() const;
    void tellWaiting(const Result<std::uint16_t>& outcome);

    Result<Profile> m_profile = Profile::open();
    QLocalSocket m_watch{this};
    std::uint16_t m_port = 0;
    bool m_isInstanceThere = false;

    std::vector<Callback<std::uint16_t>> m_waiting;
    Attempt m_attempt = Attempt::None;
    qint64 m_startedProcess = 0;
    QDeadlineTimer m_attemptEnds;
    QTimer m_poll{this};
};

} // namespace aik
