#include "server/Gate.h"

#include "base/Limits.h"
#include "server/GatedSocket.h"

#include <QNetworkProxy>

namespace aik {
namespace {

constexpr std::chrono::milliseconds sweepInterval{500};
constexpr std::chrono::seconds longestStall{10};

class GateListener : public QTcpServer {
public:
    explicit GateListener(Gate& gate)
        : m_gate(gate)
    {
        setProxy(QNetworkProxy::NoProxy);
        setListenBacklogSize(limits::openConnections);
    }

protected:
    void incomingConnection(qintptr descriptor) override
    {
        if (GatedSocket* socket = m_gate.admit(descriptor))
            addPendingConnection(socket);
    }

private:
    Gate& m_gate;
};

} // namespace

Gate::Gate(RequestHandler& handler)
    : m_handler(handler)
{
    // One sweep for all costs less than a timer that each request would restart twice.
    m_deadlineSweep.setInterval(sweepInterval);
    connect(&m_deadlineSweep, &QTimer::timeout, this, [this] {
        for (const auto* sockets : {&m_admitted, &m_turnedAway}) {
            for (GatedSocket* socket : *sockets)
                socket->enforceDeadline(GatedSocket::Clock::now());
        }
        dropStalled();
        if (m_admitted.empty() && m_turnedAway.empty())
            m_deadlineSweep.stop();
    });
}

std::unique_ptr<QTcpServer> Gate::makeListener()
{
    return std::make_unique<GateListener>(*this);
}

GatedSocket* Gate::admit(qintptr descriptor)
{
    constexpr std::size_t mostLingering = 128;
    auto real = std::make_unique<QTcpSocket>();
    const bool isFull = m_admitted.size() >= limits::openConnections;
    if (!real->setSocketDescriptor(descriptor) || (isFull && m_turnedAway.size() >= mostLingering))
        return nullptr;
    auto* socket = new GatedSocket(real.release(), m_handler, this);
    (isFull ? m_turnedAway : m_admitted).insert(socket);
    connect(socket, &GatedSocket::disconnected, this, [this, socket] {
        m_admitted.erase(socket);
        // QHttpServer deletes those that it was given.
        if (m_turnedAway.erase(socket) > 0)
            socket->deleteLater();
    });
    connect(socket, &GatedSocket::fellBehind, this, [this, socket] {
        if (holdsTooMuch())
            socket->drop();
    });
    if (!m_deadlineSweep.isActive())
        m_deadlineSweep.start();
    if (!isFull)
        return socket;
    socket->refuse(
        {503,
         {"too_many_connections", Text::tr("The connector is at its limit of 512 open connections."),
          Text::tr("Close some and try again.")}});
    return nullptr;
}

bool Gate::holdsTooMuch() const
{
    qint64 total = 0;
    for (const GatedSocket* socket : m_admitted)
        total += socket->unread();
    return std::cmp_greater(total, limits::unreadReplies);
}

/// Many large replies at once may pass the limit for a while, so only a client that has stopped reading goes.
void Gate::dropStalled()
{
    for (GatedSocket* socket : m_admitted) {
        if (socket->countStall() * sweepInterval >= longestStall && holdsTooMuch())
            socket->drop();
    }
}

void Gate::loseAll()
{
    for (GatedSocket* socket : std::set(m_admitted))
        socket->lose();
}

void Gate::closeAllWhenDone()
{
    for (GatedSocket* socket : m_admitted)
        socket->closeWhenDone();
}

void Gate::closeAll()
{
    for (GatedSocket* socket : m_admitted)
        socket->disconnectFromHost();
}

} // namespace aik
