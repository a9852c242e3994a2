#pragma once

#include "net/Upstream.h"
#include "protocol/JsonRpc.h"

#include <QRandomGenerator>

/// This folder is the MCP client that the relay and the launcher share. Conversation is its way in.
namespace aik {

struct RemoteReply;

/// One MCP server as one key reaches it. Destroying it drops whatever still waits for it.
class RemoteServer : public QObject {
    Q_OBJECT

public:
    /// Only what someone waits for may start a server that is not running.
    enum class Need { Request, Background };
    /// Gives where the server is now. The Upstream lives as long as this object.
    using Locator = std::function<void(Need, Callback<Upstream*>)>;

    RemoteServer(Locator locator, std::string keyLabel, std::chrono::milliseconds timeout)
        : locate(std::move(locator))
        , serviceKey(std::move(keyLabel))
        , callTimeout(timeout)
    {
    }

    /// Several AI apps may share the server, or one session on it, so their own ids do not go there.
    Json newRequestId() { return ++m_lastRequestId; }

    const Locator locate;
    const std::string serviceKey;
    const std::chrono::milliseconds callTimeout;
    /// Sees the end of each handshake and request before anyone else, and may restate it. May be empty.
    std::function<void(std::string_view method, RemoteReply&)> review;
    /// It has refused `server/discover`, so `initialize` is tried first.
    bool seemsLegacyOnly = false;

private:
    /// Starts anywhere, since a server without sessions tells whose request is cancelled by its id alone.
    std::int64_t m_lastRequestId = QRandomGenerator::system()->bounded(1 << 30);
};

/// How a request to a remote server ended.
struct RemoteReply {
    Result<RpcAnswer> answer; ///< The server's own answer, or why there is none.
    int status = 0;           ///< HTTP; 0 where there was no response.
    std::optional<std::chrono::seconds> retryAfter;

    /// Null for an error of either kind.
    RawObject* result() { return answer ? std::get_if<RawObject>(&*answer) : nullptr; }
    const RpcError* rpcError() const { return answer ? std::get_if<RpcError>(&*answer) : nullptr; }
};

using ReplyHandler = std::function<void(RemoteReply)>;
/// Takes a whole JSON-RPC message, which holds no line break.
using MessageSink = std::function<void(std::string_view)>;

} // namespace aik
