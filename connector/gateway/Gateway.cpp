#include "gateway/Gateway.h"

#include "protocol/Handshake.h"

#include <QPointer>

namespace aik {

Gateway::Gateway(Workspace& workspace)
    : m_workspace(workspace)
    , m_audit(workspace.audit())
    , m_registry(workspace, m_audit)
    , m_authenticator(workspace.serviceKeys())
    , m_dispatcher(workspace, m_registry, m_audit)
{
}

void Gateway::identify(std::string_view bearer, std::string_view userAgent,
                       std::function<void(std::variant<KeyHolder, Refusal>)> done)
{
    const auto settings = m_registry.refresh();
    if (!settings)
        return done(Refusal{settings.error(), 503});
    auto judge = [this, done = std::move(done), agent = std::string(userAgent),
                  alive = QPointer(this)](const Result<const Grant*>& grant) {
        if (!alive)
            return;
        const Result<> active = grant ? checkActive(**grant) : grant.error();
        if (active)
            return done(KeyHolder{(*grant)->id});
        const Refusal refusal{active.error(), 401, grant ? (*grant)->id : "", agent};
        refuse(refusal, [done, refusal] { done(refusal); });
    };
    m_authenticator.findGrant(*settings, bearer, std::move(judge));
}

void Gateway::refuse(const Refusal& refusal, std::function<void()> done)
{
    const auto& known = m_workspace.serviceKeys().known();
    const Grant* grant =
        refusal.grantId.empty() ? nullptr : m_registry.settings()->grantWithId(refusal.grantId);
    AuditRow row{.time = now(),
                 .actor = grant != nullptr ? grant->actor() : "unknown",
                 .grantId = refusal.grantId,
                 .client = auditableName(refusal.userAgent, known),
                 .service = grant != nullptr ? grant->service : "",
                 .action = refusal.status == 401 ? "ai.auth.refused" : "ai.request.refused",
                 .outcome = Outcome::Denied,
                 .status = refusal.status};
    row.setProblem(refusal.problem, known);
    m_audit.commitCounted(std::move(row), [done = std::move(done)](const Result<>&) { done(); });
}

std::function<void()> Gateway::submit(Submission submission)
{
    // For a key holder, identify() has just read the settings.
    const bool isOperator = std::holds_alternative<Operator>(submission.sender);
    const Result<SettingsPtr> settings = isOperator ? m_registry.refresh() : m_registry.settings();
    Result<Standing> standing = settings ? Standing::of(submission.sender, *settings) : settings.error();
    if (!standing) {
        const auto tell = [done = std::move(submission.done), problem = standing.error()] {
            done(Reply::rpcError(rpc::refused, problem, 401));
        };
        if (isOperator)
            tell();
        else
            refuse(
                {standing.error(), 401, std::get<KeyHolder>(submission.sender).grantId, submission.userAgent},
                tell);
        return [] {};
    }
    std::string client = clientOf(submission);
    const auto call = std::make_shared<Call>(std::move(submission), std::move(*standing), m_workspace.via(),
                                             std::move(client), m_audit, m_workspace.serviceKeys());
    m_dispatcher.dispatch(call);
    return [weak = std::weak_ptr(call)] {
        if (const auto running = weak.lock())
            running->cancel();
    };
}

std::string Gateway::clientOf(const Submission& submission)
{
    const auto* holder = std::get_if<KeyHolder>(&submission.sender);
    if (holder == nullptr)
        return {};
    const auto declared = [&] {
        return auditableName(declaredClientOf(submission.request), m_workspace.serviceKeys().known());
    };
    if (isModern(submission.revision))
        return declared();
    const std::pair key(holder->grantId, submission.userAgent.substr(0, 200));
    if (submission.request.method == "initialize") {
        constexpr std::size_t mostRemembered = 4096;
        if (m_declaredClients.size() >= mostRemembered)
            m_declaredClients.clear();
        return m_declaredClients[key] = declared();
    }
    const auto found = m_declaredClients.find(key);
    return found == m_declaredClients.end() ? std::string() : found->second;
}

Result<Standing> Gateway::operatorStanding(const std::string& service)
{
    const auto settings = m_registry.refresh();
    return settings ? Standing::of(Operator{service}, *settings) : settings.error();
}

void Gateway::offer(const std::string& service, const std::string& serviceKey, const Callback<Offer>& done)
{
    const auto standing = operatorStanding(service);
    if (!standing)
        return done(standing.error());
    const auto running = m_registry.serviceFor(*standing->service);
    running->catalog({.serviceKey = standing->service->keyLabelOrFirst(serviceKey), .via = m_workspace.via()},
                     [this, standing, running, done](const CatalogPtr& catalog) {
                         done(m_registry.offerOf(*standing->service, catalog));
                     });
}

void Gateway::probe(const std::string& service, const std::string& serviceKey, const Callback<Text>& done)
{
    const auto standing = operatorStanding(service);
    if (!standing)
        return done(standing.error());
    const auto running = m_registry.serviceFor(*standing->service);
    running->probe(standing->service->keyLabelOrFirst(serviceKey),
                   [running, done](Result<Text> found) { done(std::move(found)); });
}

void Gateway::tryOut(const ServiceDefinition& definition, const std::optional<PinnedKey>& key,
                     const Callback<Text>& done, const Documents& documents)
{
    const auto trial = m_registry.trialService(definition, onlyKey(key), documents);
    trial->probe(defaultKeyLabel, [trial, done](Result<Text> found) { done(std::move(found)); });
}

} // namespace aik
