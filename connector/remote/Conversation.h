#pragma once

#include "remote/LegacyLink.h"

namespace aik {

/// One AI app's dealings with a remote MCP server. It speaks the AI app's era if the server does, and
/// bridges if not. When the server has forgotten it, it starts over and restores what the AI app had set up.
class Conversation : public QObject, public std::enable_shared_from_this<Conversation> {
    Q_OBJECT

public:
    /// Create it with make_shared; its calls keep it alive. `introduction` is the `params` of a legacy AI
    /// app's `initialize`, and may be empty.
    Conversation(RemoteServer& server, Revision appRevision, RawObject introduction = {});

    /// Gives the result of `initialize` or `server/discover`, as the AI app's era has it, from memory once
    /// it is known. Fails with `mcp_handshake_failed`, or with what the network or the HTTP status says.
    void open(ReplyHandler done);

    RemoteCallPtr request(RemoteRequest request, MessageSink message, ReplyHandler done);

    /// Takes a legacy AI app's notification or response. Cancel through the RemoteCall instead.
    void tell(const Message& message);

    /// Ends the session, if there is one.
    void close(std::function<void()> done);

    RemoteServer& server() const { return m_server; }
    bool isOpen() const { return m_link != nullptr; }
    bool isBridged() const { return m_isBridged; }
    const RawObject& greeting() const { return m_greeting; }
    /// The link, where AI app and server are both legacy and it is open; else null.
    std::shared_ptr<LegacyLink> legacyLink() const;
    /// Gives up a link that the server no longer knows, unless that has been done already.
    void drop(const Link* link);

signals:
    /// A link has been opened, the first or a later one.
    void linked();

private:
    struct Retries {
        bool hasRelinked = false;
        bool hasListedTools = false;
    };

    void tryEra(bool modern, std::optional<RemoteReply> firstRefusal);
    void adopt(const std::shared_ptr<Link>& link, RemoteReply greeting);
    void tellWaiting(RemoteReply reply);
    void dispatch(const RemoteCallPtr& call, Retries retries);
    void settle(const RemoteCallPtr& call, Delivery delivery, const Link* link, Retries retries);
    void rememberSetting(const RemoteRequest& request);

    RemoteServer& m_server;
    Revision m_appRevision;
    RawObject m_introduction;
    std::shared_ptr<Link> m_link;
    bool m_isBridged = false;
    RawObject m_greeting;
    std::vector<ReplyHandler> m_waitingForLink;
    /// The log level and the subscriptions, by what they are about.
    std::map<std::string, RemoteRequest> m_settings;
};

using ConversationPtr = std::shared_ptr<Conversation>;

} // namespace aik
