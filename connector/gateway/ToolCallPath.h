#pragma once

#include "gateway/Approvals.h"
#include "gateway/Budgets.h"
#include "gateway/Call.h"

namespace aik {

/// The steps of a `tools/call`, in order: find, check, judge, approve, charge, audit a write, send.
class ToolCallPath {
public:
    ToolCallPath(Workspace& workspace, ServiceRegistry& registry, AuditWriter& audit);

    void run(const CallPtr& call);

    /// Spends from the key's budget, or denies the call and gives false.
    bool charge(Call& call, int cost);

    Approvals& approvals() { return m_approvals; }

private:
    void askPerson(const CallPtr& call, const Tool& tool, const Intent& intent);
    Result<> applyDecision(Call& call, const Tool& tool, const Intent& intent, Decision decision);
    void send(const CallPtr& call, const Tool& tool, const Intent& intent);

    Workspace& m_workspace;
    ServiceRegistry& m_registry;
    AuditWriter& m_audit;
    Approvals m_approvals;
    Budgets m_budgets;
};

} // namespace aik
