#pragma once

#include "launcher/Subscription.h"
#include "remote/NoticeStream.h"

namespace aik {

/// The AI app's side of the launcher: takes its messages in either era, runs them all at once on a remote
/// server, and gives one line for each message to it.
class StdioServer : public QObject {
    Q_OBJECT

public:
    /// `explain` puts a failure into words for this AI app's user, and logs it.
    StdioServer(RemoteServer& server, std::function<void(std::string)> write,
                std::function<Error(Error)> explain);

    /// Any piece of the input.
    void feed(std::string_view bytes);
    /// The input has ended: streams stop, and requests run on.
    void drain();
    /// Answers what is still running with an error.
    void abandon();

signals:
    /// After drain(), every request has its answer.
    void idle();
    /// And the sessions have been ended.
    void drained();

private:
    /// Takes the encoded answer, or nothing for a request that was cancelled.
    using Responder = std::function<void(std::optional<std::string>)>;

    struct Running {
        Json id;
        std::string method;
        bool isModern = false;
        Responder respond;
        RemoteCallPtr call;
        std::shared_ptr<Subscription> subscription;
    };

    void takeLine(std::string_view line);
    void takeBatch(std::string_view line, Json batch);
    void take(Json value, std::string_view text, Responder respond);
    void run(const Message& request, Responder respond);
    void initialize(const Message& request, ReplyHandler done);
    void finish(std::uint64_t number, std::optional<RemoteReply> reply);
    void dropToolsWithBadHeaders(RawObject& page) const;
    void cancel(const Json& id);
    const ConversationPtr& conversation(bool modern);
    void closeIfIdle();

    RemoteServer& m_server;
    std::function<void(std::string)> m_write;
    std::function<Error(Error)> m_explain;
    std::string m_line;
    ConversationPtr m_legacy;
    ConversationPtr m_modern;
    std::unique_ptr<NoticeStream> m_notices;
    std::map<std::uint64_t, Running> m_running;
    std::uint64_t m_lastNumber = 0;
    bool m_isDraining = false;
};

} // namespace aik
