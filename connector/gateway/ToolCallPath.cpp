#include "gateway/ToolCallPath.h"

#include "base/Steps.h"
#include "protocol/LongIntegers.h"

namespace aik {
namespace {

Result<> verdictOf(Decision decision)
{
    switch (decision) {
    case Decision::Deny:
        return Error{"approval_denied", Text::tr("A person denied this call, so nothing was sent."),
                     Text::tr("Do not repeat it unless the user asks for that.")};
    case Decision::TimedOut:
        return Error{"approval_timeout",
                     Text::tr("Nobody approved this call within %1 seconds, so nothing was sent.")
                         .arg(limits::approval.count()),
                     Text::tr("Ask the user to watch the AIK Connector window, then call again.")};
    case Decision::NobodyToAsk:
        return Error{
            "approval_no_window",
            Text::tr("This call needs a person's approval, and no AIK Connector window is serving, so "
                     "nothing was sent."),
            Text::tr("Ask the user to open AIK Connector and let it serve, then call again.")};
    case Decision::AllowOnce:
    case Decision::AllowAlways:
        break;
    }
    return {};
}

/// While a write waits for its body, the catalog or a person, the operator may take away what allowed it.
Result<> catchUpWithSettings(Call& call, ServiceRegistry& registry)
{
    return attempt([&] {
        call.renewStanding(registry.refresh().orThrow()).orThrow();
        checkNotPaused(*call.standing().settings, *call.standing().service).orThrow();
        if (registry.serviceFor(*call.standing().service).get() != &call.service())
            throw Failure(
                {"service_changed",
                 Text::tr("The service's settings changed while this call waited, so nothing was sent."),
                 Text::tr("Call again.")});
    });
}

} // namespace

ToolCallPath::ToolCallPath(Workspace& workspace, ServiceRegistry& registry, AuditWriter& audit)
    : m_workspace(workspace)
    , m_registry(registry)
    , m_audit(audit)
{
}

void ToolCallPath::run(const CallPtr& call)
{
    const std::string& name = stringMember(call->request().params, "name");
    Json& arguments = call->editableArguments();
    if (name.empty() || !arguments.is_object())
        return call->finish(Reply::rpcError(
            rpc::invalidParams,
            {"request_invalid",
             Text::tr("A tool call needs “name”, a string, and takes “arguments”, an object.")},
            400));
    const Tool* tool = call->catalog().find(name);
    if (tool == nullptr && call->catalog().problem)
        return call->fail(*call->catalog().problem, 503);
    if (tool == nullptr)
        return call->finish(Reply::rpcError(
            rpc::invalidParams,
            {"tool_unknown", Text::tr("The service has no tool named “%1”.").arg(auditableName(name, {})),
             Text::tr("List the tools to see their names.")},
            404));
    call->auditAs(tool->auditAction);

    if (const auto listed = call->policy().judgeUnseen(*tool); !listed)
        return call->deny(listed.error());
    call->service().normalise(*tool, arguments);
    if (const auto valid = tool->schema ? tool->schema->check(arguments) : Result<>(); !valid)
        return call->fail(valid.error(), 400);
    const Result<Intent> intent = call->service().intentOf(*tool, arguments);
    if (!intent)
        return call->deny(intent.error());
    if (call->policy().effectOf(*tool, *intent) == Effect::Write) {
        if (const auto current = catchUpWithSettings(*call, m_registry); !current)
            return call->deny(current.error());
    }
    const Result<Clearance> clearance = call->policy().judge(*tool, *intent);
    if (!clearance)
        return call->deny(clearance.error());
    if (*clearance == Clearance::NeedsApproval)
        return askPerson(call, *tool, *intent);
    send(call, *tool, *intent);
}

void ToolCallPath::askPerson(const CallPtr& call, const Tool& tool, const Intent& intent)
{
    const Standing& standing = call->standing();
    ApprovalRequest request{
        .keyLabel = standing.grant != nullptr ? standing.grant->label : operatorActor,
        .client = call->caller().client,
        .service = standing.service->name(),
        .tool = tool.name,
        .subject = Policy::approvalSubject(tool, intent),
        .arguments =
            exactJson(withLongIntegers(call->arguments(), call->request()).value_or(call->arguments()))};
    call->enter(Call::Stage::AwaitingApproval);
    const quint64 id = m_approvals.ask(std::move(request), [this, call, &tool, intent](Decision decision) {
        call->enter(Call::Stage::Preparing);
        if (const auto allowed = applyDecision(*call, tool, intent, decision); !allowed)
            return call->deny(allowed.error());
        send(call, tool, intent);
    });
    call->onCancel([this, id] { m_approvals.withdraw(id); });
}

Result<> ToolCallPath::applyDecision(Call& call, const Tool& tool, const Intent& intent, Decision decision)
{
    return attempt([&] {
        verdictOf(decision).orThrow();
        catchUpWithSettings(call, m_registry).orThrow();
        call.policy().judge(tool, intent).orThrow();
        if (decision != Decision::AllowAlways || call.standing().grant == nullptr)
            return;
        const auto remember = [&](SettingsEdit& edit) {
            Grant grant = *edit.before().grant(call.standing().grant->label).orThrow();
            const std::string& subject = Policy::approvalSubject(tool, intent);
            grant.permissions.alwaysAllowed[subject] = Policy::digestOf(tool);
            edit.put(grant);
            return AdminAction{
                "admin.key.allow", grant.service, {{"label", grant.label}, {"always", subject}}};
        };
        m_workspace.administer(remember).orThrow();
    });
}

bool ToolCallPath::charge(Call& call, int cost)
{
    const std::optional<int> budget = call.standing().permissions().budget;
    if (!budget)
        return true;
    if (cost > *budget) {
        call.deny({"budget_too_small",
                   Text::tr("This call costs %1, more than the key's whole budget of %2 a minute.")
                       .arg(cost)
                       .arg(*budget),
                   Text::tr("The operator can raise the budget in AIK Connector, under Keys.")});
        return false;
    }
    const auto wait = m_budgets.spend(call.caller().grantId, cost, *budget);
    if (wait)
        call.deny({"budget_spent", Text::tr("The key has spent its budget of %1 a minute.").arg(*budget),
                   Text::tr("Try again in %1 s.").arg(wait->count())},
                  429, wait);
    return !wait;
}

void ToolCallPath::send(const CallPtr& call, const Tool& tool, const Intent& intent)
{
    if (!charge(*call, intent.cost))
        return;
    const bool writes = call->policy().effectOf(tool, intent) == Effect::Write;
    auto proceed = [call, &tool, writes] {
        if (call->isOver())
            return;
        call->enter(writes ? Call::Stage::Writing : Call::Stage::Reading);
        call->service().callTool(tool, call);
    };
    // While the audit is failing, a read too must prove that it can be recorded before it goes out.
    if (writes || m_audit.isFailing())
        return call->auditAhead(std::move(proceed));
    queueStep(&m_registry, std::move(proceed));
}

} // namespace aik
