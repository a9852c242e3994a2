#pragma once

#include "server/RequestHandler.h"

#include <QTcpServer>
#include <QTimer>

#include <set>

namespace aik {

class GatedSocket;

/// The open connections of all listening addresses: how many there may be, their deadlines, and how much they
/// may leave unread.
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
    void loseAll();

private:
    bool holdsTooMuch() const;
    void dropStalled();

    RequestHandler& m_handler;
    std::set<GatedSocket*> m_admitted;
    std::set<GatedSocket*> m_turnedAway;
    QTimer m_deadlineSweep;
};

} // namespace aik
