#pragma once

#include "server/Gate.h"

class QHttpServer;

namespace aik {

/// QHttpServer behind the gate, on 127.0.0.1 and ::1. The only code that differs between Qt versions.
class HttpServer {
public:
    explicit HttpServer(RequestHandler& handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Port 0 takes any free one. Where it listens already it moves, or on failure stays; open connections
    /// are kept. Fails with `port_in_use` or `port_unusable`.
    Result<> listen(std::uint16_t port);
    /// Whether listen() would succeed just now.
    static Result<> checkPortIsFree(std::uint16_t port);
    /// Open connections too take no further request.
    void stopListening();
    void closeConnections() { m_gate.closeAll(); }
    /// 0 where it does not listen.
    std::uint16_t port() const;

private:
    Gate m_gate;
    std::unique_ptr<QHttpServer> m_server;
    std::vector<std::unique_ptr<QTcpServer>> m_listeners;
};

} // namespace aik
