#pragma once

#include "remote/BodyReader.h"
#include "remote/RemoteServer.h"

namespace aik {

/// How a Transmission ended.
struct Delivery {
    RemoteReply reply;     ///< Where no answer was due, an empty result stands for success.
    std::string sessionId; ///< That the response named.
    /// A 400 or 404 that does not answer the request itself: the server knows no such session or revision.
    bool isTurnedAway = false;
};

/// One message to a server over Streamable HTTP, or its GET stream, and all that comes back for it. It
/// keeps itself alive until it ends.
class Transmission : public QObject, public std::enable_shared_from_this<Transmission> {
    Q_OBJECT

public:
    struct Plan {
        HttpRequest request; ///< Without target, key, Accept and Content-Type.
        Json id;             ///< Of the request that the body holds; null where no answer is due.
        /// Legacy only: a stream that breaks after an event with an id is taken up again with a GET.
        bool isResumable = false;
        std::function<void()> opened;                           ///< An event stream has begun. May be empty.
        std::function<void(RawMessage, Transmission&)> message; ///< All but the answer. May be empty.
        std::function<void(Delivery)> done;                     ///< May be empty.
    };

    static std::weak_ptr<Transmission> start(RemoteServer& server, Plan plan);
    Transmission(RemoteServer& server, Plan plan);

    /// Closes the connection. No callback runs after it.
    void cancel();
    /// Gives the request its whole time again, though not for ever, or `span`.
    void restartClock(std::optional<std::chrono::milliseconds> span = {});

    /// Where a stream was left, and how long the server wants us to wait before we return to it.
    const std::string& lastEventId() const { return m_lastEventId; }
    std::chrono::milliseconds retryDelay() const { return m_retryDelay; }

private:
    using Clock = std::chrono::steady_clock;

    void send(HttpRequest request);
    bool takeHead(const HttpResponse& head);
    void takeBytes(std::string_view bytes);
    void takeMessages(std::vector<RawMessage> messages);
    void takeEnd(Result<HttpResponse> response);
    void takeRefusal(const HttpResponse& response);
    bool resumeLater();
    Error noAnswer() const;
    void end(RemoteReply reply, bool isTurnedAway = false);
    void timerEvent(QTimerEvent* event) override;

    RemoteServer& m_server;
    Plan m_plan;
    bool m_isWrite;
    bool m_isOver = false;
    CallHandle m_call;
    Clock::time_point m_started = Clock::now();
    Clock::time_point m_deadline;
    int m_status = 0;
    bool m_wasStreaming = false;
    std::string m_sessionId;
    BodyReader m_body;
    std::string m_lastEventId;
    std::chrono::milliseconds m_retryDelay{1000};
};

} // namespace aik
