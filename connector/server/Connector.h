#pragma once

#include "server/Housekeeping.h"
#include "server/HttpServer.h"
#include "server/Instance.h"
#include "server/Routes.h"

namespace aik {

/// A running connector: the gateway and, once started, the server in front of it. Construct and use it on the
/// thread of its workspace. The gateway works without the server, as in a window beside `aik serve`.
class Connector : public QObject {
    Q_OBJECT

public:
    explicit Connector(Workspace& workspace);

    /// Claims the profile and listens. Without `fixedPort` it takes the configured one, and follows when the
    /// operator changes that. Fails with `already_running` or as HttpServer::listen(), and may be tried
    /// again.
    Result<> start(std::optional<std::uint16_t> fixedPort = {});

    /// Takes no more requests, gives writes under way a few seconds to end, and frees the profile.
    void stop(std::function<void()> stopped);

    InstanceStatus status() const;
    /// Why it has not moved to the configured port.
    const std::optional<Error>& moveProblem() const { return m_moveProblem; }
    Gateway& gateway() { return m_gateway; }

signals:
    /// `aik stop` was run: the program should call stop() and quit.
    void stopRequested();
    /// It listens on another port, or failed to move there.
    void statusChanged();

private:
    void followConfiguredPort();

    Gateway m_gateway;
    Routes m_routes;
    HttpServer m_server;
    Housekeeping m_housekeeping;
    std::unique_ptr<Instance> m_instance;
    std::optional<Error> m_moveProblem;
    bool m_followsSettings = false;
};

} // namespace aik
