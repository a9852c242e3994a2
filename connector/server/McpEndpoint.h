#pragma once

#include "gateway/Gateway.h"
#include "server/RequestHandler.h"

#include <list>

namespace aik {

/// MCP over Streamable HTTP: turns a POST into submissions to the gateway, and their replies into its answer.
/// GET and DELETE reach a relayed legacy server's stream and session.
class McpEndpoint {
public:
    explicit McpEndpoint(Gateway& gateway);

    void handle(const IncomingRequestPtr& request);

    /// Cancels every read and stream. Writes that were sent carry on.
    void cancelAll();
    bool isIdle() const { return m_running.empty(); }

private:
    struct Running {
        SessionRef app;
        Json id;
        std::function<void()> cancel;
        bool isWithdrawn = false;
    };
    class Answers;

    void handleSessionRequest(const IncomingRequestPtr& request);
    bool refusesSession(const IncomingRequestPtr& request, const Json& id);
    void handleBatch(const IncomingRequestPtr& request, Json batch);
    void accept(const IncomingRequestPtr& request, Message message, Revision revision,
                const std::shared_ptr<Answers>& answers);
    void cancelRequest(const SessionRef& app, const Message& cancellation);
    void reject(const IncomingRequestPtr& request, int status, const Json& id, const RpcError& error);

    Gateway& m_gateway;
    std::list<Running> m_running;
};

} // namespace aik
