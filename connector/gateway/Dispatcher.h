#pragma once

#include "gateway/ToolCallPath.h"

namespace aik {

/// Takes a request to what answers its method: the handshake, the tool list, a tool, or the service itself.
class Dispatcher {
public:
    Dispatcher(Workspace& workspace, ServiceRegistry& registry, AuditWriter& audit);

    void dispatch(const CallPtr& call);
    Approvals& approvals() { return m_toolCalls.approvals(); }

private:
    void route(const CallPtr& call);
    void passToService(const CallPtr& call);

    ServiceRegistry& m_registry;
    AuditWriter& m_audit;
    ToolCallPath m_toolCalls;
};

} // namespace aik
