#pragma once

#include "server/RequestHandler.h"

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
    /// The reply is whole: the next request may come.
    void endReply();

    /// Takes no further request: closes after the reply under way, or else now.
    void closeWhenDone();

    /// Answers with the fault and closes, whatever else the client sends.
    void refuse(const FramingFault& fault);
    void enforceDeadline(Clock::time_point time);

    qint64 bytesAvailable() const override;
    void disconnectFromHost() override;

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
    void turnAway(const HttpAnswer& answer);
    void enter(Stage stage, std::optional<Clock::duration> allowed);
    void lose();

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
    bool m_closesAfterReply = false;
    bool m_isAdvancing = false;
};

} // namespace aik
