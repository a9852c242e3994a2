#pragma once

#include "remote/NoticeStream.h"
#include "services/SessionHost.h"
#include "services/relay/TaskOwners.h"
#include "services/relay/ToolSource.h"

#include <list>

namespace aik {

/// One AI app as the relay serves it, with a conversation of its own at the remote server: a legacy session,
/// or all that comes with one key and no session. Its calls keep it alive.
class RelayedApp : public std::enable_shared_from_this<RelayedApp> {
public:
    RelayedApp(ConversationPtr conversation, LastKnown& lastKnown, TaskOwners& tasks, CatalogTerms terms);

    Conversation& conversation() const { return *m_conversation; }
    ToolSource& tools() { return m_tools; }

    void callTool(const Tool& tool, const ExchangePtr& exchange);
    void serve(const ExchangePtr& exchange);
    void tell(const Message& message);
    /// A session has one stream, so a new listener ends the one before. Without one, each has its own.
    std::function<void()> listen(Listener listener, bool hasSession);
    void announceTools();
    /// Ends the stream and the session at the server.
    void close();

    bool isBusy() const { return !m_streams.empty() || !m_running.empty(); }
    std::chrono::steady_clock::time_point lastUsed = std::chrono::steady_clock::now();

private:
    struct Running {
        ExchangePtr exchange;
        RemoteCallPtr call;
        bool hearsOfTools = false; ///< A subscription in which the server has promised that.
    };

    struct Stream {
        std::unique_ptr<NoticeStream> notices;
        MessageSink send;
        std::function<void()> ended;
    };

    void relay(const ExchangePtr& exchange, RawObject params);
    void noteMessage(std::string_view message);
    void noteAcknowledgement(const ExchangePtr& exchange, std::string_view message);
    void noteTasks(const Exchange& exchange, RawObject& result);
    void cancelWrite(const Json& id);
    void endStream(std::uint64_t number);
    void endStreams();

    ConversationPtr m_conversation;
    ToolSource m_tools;
    TaskOwners& m_tasks;
    std::list<Running> m_running;
    std::map<std::uint64_t, Stream> m_streams;
    std::uint64_t m_lastStream = 0;
};

} // namespace aik
