#include "gateway/Dispatcher.h"

#include "base/Steps.h"
#include "protocol/Handshake.h"
#include "protocol/Paging.h"
#include "services/SessionHost.h"

#include <algorithm>

namespace aik {
namespace {

enum class Era { Both, Legacy, Modern };

struct MethodTerms {
    std::string_view method;
    const char* capability = nullptr;  ///< That the service must have.
    const char* auditAction = nullptr; ///< Null where the request carries no data and gets no row.
    Era era = Era::Both;
};

constexpr std::array knownMethods{
    MethodTerms{"tools/call", nullptr, "ai.tools.call"},
    MethodTerms{"tools/list"},
    MethodTerms{"initialize", nullptr, nullptr, Era::Legacy},
    MethodTerms{"ping", nullptr, nullptr, Era::Legacy},
    MethodTerms{"server/discover", nullptr, nullptr, Era::Modern},
    MethodTerms{"resources/list", "resources", "ai.resources.list"},
    MethodTerms{"resources/read", "resources", "ai.resources.read"},
    MethodTerms{"resources/templates/list", "resources"},
    MethodTerms{"resources/subscribe", "resources", nullptr, Era::Legacy},
    MethodTerms{"resources/unsubscribe", "resources", nullptr, Era::Legacy},
    MethodTerms{"prompts/list", "prompts"},
    MethodTerms{"prompts/get", "prompts", "ai.prompts.get"},
    MethodTerms{"completion/complete", "completions"},
    MethodTerms{"logging/setLevel", "logging", nullptr, Era::Legacy},
    MethodTerms{"subscriptions/listen", nullptr, nullptr, Era::Modern},
    MethodTerms{"tasks/list", "tasks", "ai.tasks.list", Era::Legacy},
    MethodTerms{"tasks/get", "tasks", "ai.tasks.get", Era::Legacy},
    MethodTerms{"tasks/result", "tasks", "ai.tasks.get", Era::Legacy},
    MethodTerms{"tasks/cancel", "tasks", "ai.tasks.cancel", Era::Legacy},
    MethodTerms{"tasks/get", "extensions", "ai.tasks.get", Era::Modern},
    MethodTerms{"tasks/update", "extensions", "ai.tasks.update", Era::Modern},
    MethodTerms{"tasks/cancel", "extensions", "ai.tasks.cancel", Era::Modern},
};

/// Null for a method that the caller's revision does not have.
const MethodTerms* termsOfMethod(const Call& call)
{
    const Era otherEra = isModern(call.caller().revision) ? Era::Legacy : Era::Modern;
    const auto found = std::find_if(knownMethods.begin(), knownMethods.end(), [&](const MethodTerms& terms) {
        return terms.method == call.request().method && terms.era != otherEra;
    });
    return found == knownMethods.end() ? nullptr : &*found;
}

RpcAnswer listTools(const Call& call)
{
    const Policy policy = call.policy();
    std::vector<const Tool*> listed;
    for (const Tool& tool : call.catalog().tools()) {
        if (policy.judgeUnseen(tool))
            listed.push_back(&tool);
    }
    return answerWithPage(
        call.request().params, "tools", listed.size(),
        [&](std::size_t index) { return listed[index]->definition; }, call.catalog().listExtras);
}

} // namespace

Dispatcher::Dispatcher(Workspace& workspace, ServiceRegistry& registry, AuditWriter& audit)
    : m_registry(registry)
    , m_audit(audit)
    , m_toolCalls(workspace, registry, audit)
{
}

void Dispatcher::dispatch(const CallPtr& call)
{
    const Message& request = call->request();
    const MethodTerms* terms = termsOfMethod(*call);
    if (terms == nullptr)
        return call->finish(Reply::from(RpcError::unknownMethod(request.method)));
    if (request.method == "ping")
        return call->finish(Reply::from(RawObject()));
    if (terms->auditAction != nullptr)
        call->auditAs(terms->auditAction, stringMember(request.params, "name"));
    // A paused service still lets an AI app connect and list, so that it works again without a restart.
    if (terms->auditAction != nullptr || request.method == "completion/complete") {
        if (const auto running = checkNotPaused(*call->standing().settings, *call->standing().service);
            !running)
            return call->deny(running.error(), 503);
    }

    const auto service = m_registry.serviceFor(*call->standing().service);
    if (SessionHost* host = service->sessionHost()) {
        if (request.method == "initialize" || request.method == "server/discover") {
            call->setOffer(service, {});
            return host->greet(call);
        }
        host->expect(call->caller(), request);
    }
    service->catalog(call->caller(), [this, call, service, terms](const CatalogPtr& catalog) {
        if (call->isOver())
            return;
        auto offer = m_registry.offerOf(*call->standing().service, catalog);
        if (!offer)
            return call->fail(offer.error(), 503);
        call->setOffer(service, std::move(*offer));
        // A relayed server knows best what it has.
        if (terms->capability != nullptr && !catalog->capabilities.contains(terms->capability)
            && service->sessionHost() == nullptr)
            return call->finish(Reply::from(RpcError::unknownMethod(call->request().method)));
        queueStep(&m_registry, [this, call] {
            if (!call->isOver())
                route(call);
        });
    });
}

void Dispatcher::route(const CallPtr& call)
{
    const Message& request = call->request();
    const Catalog& catalog = call->catalog();
    if (request.method == "tools/call")
        m_toolCalls.run(call);
    else if (request.method == "tools/list")
        call->finish(Reply::from(listTools(*call)));
    else if (request.method == "initialize")
        call->finish(
            Reply::from(answerInitialize(request.params, catalog.capabilities, catalog.instructions)));
    else if (request.method == "server/discover")
        call->finish(Reply::from(answerDiscover(catalog.capabilities, catalog.instructions)));
    else
        passToService(call);
}

void Dispatcher::passToService(const CallPtr& call)
{
    const bool isAudited = termsOfMethod(*call)->auditAction != nullptr;
    RequestTerms terms = call->service().termsOf(call->request());
    if (isAudited && !terms.auditAction.empty())
        call->auditAs(std::move(terms.auditAction));
    for (const std::string& name : terms.toolsBehind) {
        // A switch holds even while the server does not list its tool.
        const Tool unlisted{.name = name, .intent = {.effect = Effect::Read}};
        const Tool* tool = call->catalog().find(name);
        if (const auto allowed = call->policy().judgeUnseen(tool != nullptr ? *tool : unlisted); !allowed)
            return call->deny(allowed.error());
    }
    if (isAudited && !m_toolCalls.charge(*call, 1))
        return;
    auto proceed = [call] {
        call->enter(Call::Stage::Reading);
        call->service().serve(call);
    };
    if (isAudited && m_audit.isFailing())
        return call->auditAhead(std::move(proceed));
    proceed();
}

} // namespace aik
