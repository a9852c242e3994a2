#pragma once

#include "server/GatedSocket.h"

#include <QTcpServer>
#include <QTimer>

#include <set>

namespace aik {

/// The open connections of all listening addresses: how many there may be, and their deadlines.
class Gate : public QObject {
    Q_OBJECT

public:
    explicit Gate(RequestHandler& handler);

    /// A server, not yet listening, whose pending connections are GatedSockets.
    std::unique_ptr<QTcpServer> makeListener();

    /// Null where the connection was turned away.
    GatedSocket* admit(qintptr descriptor);
    void closeAllWhenDone();
    void closeAll();

private:
    RequestHandler& m_handler;
    std::set<GatedSocket*> m_admitted;
    std::set<GatedSocket*> m_turnedAway;
    QTimer m_deadlineSweep;
};

} // namespace aik
