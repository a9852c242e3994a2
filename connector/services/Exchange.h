#pragma once

#include "base/Headers.h"
#include "protocol/JsonRpc.h"
#include "protocol/Revision.h"
#include "services/Catalog.h"
#include "services/Reply.h"

#include <functional>
#include <memory>

namespace aik {

/// Who is asking, and how they speak.
struct Caller {
    std::string grantId; ///< Empty for the operator.
    std::string actor = operatorActor;
    std::string serviceKey = defaultKeyLabel; ///< The label of the service key to use.
    Via via = Via::Mcp;
    std::string client;
    Revision revision = newestLegacyRevision;
    std::string sessionId; ///< The legacy session that it names; usually empty.
    /// The `Mcp-Param-*` headers of a modern request over HTTP.
    std::optional<Headers> parameterHeaders;
};

/// One request on its way through a service. The service keeps the pointer until it calls finish().
class Exchange {
public:
    virtual ~Exchange() = default;

    virtual const Message& request() const = 0;
    virtual const Caller& caller() const = 0;
    /// A tool call's or prompt's arguments; always an object.
    virtual const Json& arguments() const = 0;

    /// The one that the request was judged by.
    virtual const Catalog& catalog() const = 0;
    /// Whether the call counts as a write, the operator's verdicts included.
    virtual bool isWrite() const = 0;

    /// Whether the caller may use that tool, for a prompt that names or runs tools.
    virtual bool mayUse(const std::string& tool) const = 0;

    /// Sends a whole JSON-RPC notification or request to the caller at once, ahead of the reply.
    virtual void send(std::string_view message) = 0;

    /// Ends the exchange. It does nothing where that has been cancelled or has ended already.
    virtual void finish(Reply reply) = 0;

    /// `stop` runs if the caller leaves or cancels a read; the gateway then audits that itself. A write does
    /// not end by this, whatever becomes of its caller. `stop` is dropped when the exchange ends.
    virtual void onCancel(std::function<void()> stop) = 0;
};

using ExchangePtr = std::shared_ptr<Exchange>;

} // namespace aik
