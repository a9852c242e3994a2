#pragma once

#include "server/RequestHandler.h"

#include <QHttpServerResponder>
#include <QTcpSocket>

#include <chrono>

namespace aik {

/// Stands between a real socket and QHttpServer, which by itself has no limits, answers pipelined requests
/// out of order and crashes on a reply to a client that has left. QHttpServer sees one whole, admitted
/// request at a time, and none of its headers: those are read once, here, so no two parsers can disagree.
class GatedSocket : public QTcpSocket {
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    /// Takes over `real`.
    GatedSocket(QTcpSocket* real, RequestHandler& handler, QObject* parent);
    ~GatedSocket() override;

    /// The connection whose request QHttpServer is reading just now on this thread.
    static GatedSocket* releasing();

    RequestHead takeHead() { return std::move(m_head); }
    const std::string& grantId() const { return m_grantId; }
    bool closesAfterReply() const { return m_closesAfterReply; }

    void onLeave(std::function<void()> left) { m_left = std::move(left); }
    /// Sends what has been written.
    void sendWritten();
    /// Call it ahead of each piece of a stream. A stream that falls silent is kept alive.
    void continueStream();
    /// The reply is whole: the next request may come.
    void endReply();

    /// Takes no further request: closes after the reply under way, or else now.
    void closeWhenDone();

    /// Answers with the fault and closes, whatever else the client sends.
    void refuse(const FramingFault& fault);
    void enforceDeadline(Clock::time_point time);

    /// What the client has not taken of its replies.
    qint64 unread() const { return m_real->bytesToWrite(); }
    /// Counts how often it has been asked since the client last took any of that.
    int countStall() { return m_stalls = unread() > 0 ? m_stalls + 1 : 0; }
    /// Ends the connection at once, and frees what it holds.
    void drop();
    /// Acts as if the client had left.
    void lose();

    /// QHttpServer's hold on the request under way. It lives here, since from Qt 6.5 it must not outlive the
    /// connection.
    std::optional<QHttpServerResponder> responder;

    qint64 bytesAvailable() const override;
    void disconnectFromHost() override;

signals:
    /// A stream goes on though the client has not taken what came before.
    void fellBehind();

protected:
    qint64 readData(char* data, qint64 maxSize) override;
    qint64 writeData(const char* data, qint64 size) override;

private:
    enum class Stage { Idle, Head, Screening, Body, Handling, Closing };

    void advance();
    bool step();
    bool readMore();
    void screen();
    void release(const std::string& body);
    void awaitNextRequest();
    void turnAway(const HttpAnswer& answer);
    void enter(Stage stage, std::optional<Clock::duration> allowed);

    QTcpSocket* m_real;
    RequestHandler& m_handler;
    RequestFramer m_framer;
    RequestHead m_head;
    std::string m_grantId;
    std::string m_released;
    std::size_t m_releasedRead = 0;
    QByteArray m_written;
    std::function<void()> m_left;
    Clock::time_point m_deadline;
    Stage m_stage = Stage::Head;
    int m_stalls = 0;
    bool m_closesAfterReply = false;
    bool m_isAdvancing = false;
};

} // namespace aik
