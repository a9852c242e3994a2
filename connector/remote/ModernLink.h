#pragma once

#include "protocol/Revision.h"
#include "remote/Link.h"

#include <map>

namespace aik {

/// Requests to a modern server, each complete in itself.
class ModernLink : public Link, public std::enable_shared_from_this<ModernLink> {
public:
    ModernLink(RemoteServer& server, Revision appRevision, RawObject introduction);

    void open(DeliveryHandler done) override;
    void send(const RemoteCallPtr& call, DeliveryHandler done) override;

private:
    /// What calling a tool needs to know of its definition.
    struct ToolTraits {
        Json inputSchema; ///< Null unless it names headers.
        bool hasWrappedOutput = false;
    };

    Transmission::Plan planOf(const RemoteRequest& request, const Json& id, RawObject params) const;
    void transmit(const RemoteCallPtr& call, RawObject params, int round, DeliveryHandler done);
    void takeBridgedResult(const RemoteCallPtr& call, Delivery delivery, int round, DeliveryHandler done);
    void learnTools(RawObject& page);
    const ToolTraits& traitsOf(const RemoteRequest& request) const;

    RemoteServer& m_server;
    Revision m_appRevision;
    bool m_isBridge;
    RawObject m_introduction;
    std::map<Json, ToolTraits> m_traitsByName;
};

} // namespace aik
