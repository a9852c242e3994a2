#pragma once

#include "remote/RemoteServer.h"

namespace aik {

/// An AI app's request, in the AI app's era.
struct RemoteRequest {
    Json id;
    std::string method;
    RawObject params;
    bool isWrite = false; ///< It is never sent twice, unless the server has turned it away.
    /// The `Mcp-Param-*` headers that a modern AI app sent over HTTP. Without them we derive our own.
    std::optional<Headers> parameterHeaders;
};

/// A request on its way. It may take several transmissions.
struct RemoteCall {
    RemoteRequest request;
    MessageSink message; ///< For what the server sends about it ahead of the reply. May be empty.
    ReplyHandler done;   ///< Empty once it has ended.
    /// Stops the transmission under way, in the manner of the server's era.
    std::function<void()> stop;

    bool isOver() const { return !done; }

    void finish(RemoteReply reply)
    {
        stop = nullptr;
        if (!isOver())
            std::exchange(done, nullptr)(std::move(reply));
    }

    /// Tells the server. No callback runs after it.
    void cancel()
    {
        done = nullptr;
        if (stop)
            std::exchange(stop, nullptr)();
    }
};

using RemoteCallPtr = std::shared_ptr<RemoteCall>;

} // namespace aik
