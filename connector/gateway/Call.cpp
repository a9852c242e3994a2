#include "gateway/Call.h"

#include "protocol/Handshake.h"
#include "protocol/LongIntegers.h"

namespace aik {
namespace {

Error auditUnavailable(const Error& cause)
{
    return {"audit_unavailable",
            Text::tr("The connector refuses calls because it cannot write its audit. %1").arg(cause.summary),
            cause.fix, cause.detail};
}

} // namespace

Result<Standing> Standing::of(const std::variant<KeyHolder, Operator>& sender, SettingsPtr settings)
{
    return attempt([&] {
        Standing standing{std::move(settings)};
        if (const auto* person = std::get_if<Operator>(&sender)) {
            standing.service = standing.settings->service(person->service).orThrow();
            standing.operatorPermissions.access = person->access;
            return standing;
        }
        standing.grant = standing.settings->grantWithId(std::get<KeyHolder>(sender).grantId);
        if (standing.grant == nullptr)
            throw Failure({"key_unknown", Text::tr("The connector does not know this key.")});
        checkActive(*standing.grant).orThrow();
        standing.service = standing.settings->service(standing.grant->service).orThrow();
        return standing;
    });
}

Call::Call(Submission submission, Standing standing, Via via, std::string declaredClient, AuditWriter& audit,
           const ServiceKeyRing& serviceKeys)
    : m_submission(std::move(submission))
    , m_standing(std::move(standing))
    , m_declaredClient(std::move(declaredClient))
    , m_audit(audit)
    , m_serviceKeys(serviceKeys)
{
    m_caller.revision = m_submission.revision;
    m_caller.sessionId = m_submission.sessionId;
    m_caller.parameterHeaders = std::move(m_submission.parameterHeaders);
    m_caller.client = m_declaredClient.empty() ? auditableName(m_submission.userAgent, serviceKeys.known())
                                               : m_declaredClient;
    if (const Grant* grant = m_standing.grant) {
        m_caller.grantId = grant->id;
        m_caller.actor = grant->actor();
        m_caller.serviceKey = grant->serviceKey;
    } else {
        m_caller.serviceKey =
            m_standing.service->keyLabelOrFirst(std::get<Operator>(m_submission.sender).serviceKey);
        m_caller.via = via;
    }
}

const Json& Call::arguments() const
{
    static const Json none = Json::object();
    const Json& given = member(request().params, "arguments");
    return given.is_object() ? given : none;
}

Json& Call::editableArguments()
{
    Json& given = m_submission.request.params["arguments"];
    if (given.is_null())
        given = Json::object();
    return given;
}

Result<> Call::renewStanding(SettingsPtr settings)
{
    return attempt([&] { m_standing = Standing::of(m_submission.sender, std::move(settings)).orThrow(); });
}

void Call::setOffer(std::shared_ptr<Service> service, Offer offer)
{
    m_service = std::move(service);
    m_offer = std::move(offer);
}

Policy Call::policy() const
{
    return {m_standing.service->rules, m_standing.permissions(), m_offer.review->heldAsWrites};
}

bool Call::mayUse(const std::string& tool) const
{
    const Tool* found = catalog().find(tool);
    return found != nullptr && policy().judgeUnseen(*found);
}

void Call::send(std::string_view message)
{
    if (!m_isOver && m_submission.send)
        m_submission.send(message);
}

void Call::onCancel(std::function<void()> stop)
{
    if (!m_isOver)
        m_stop = std::move(stop);
    else if (stop && m_stage != Stage::Writing)
        stop();
}

void Call::cancel()
{
    if (m_isOver || m_stage == Stage::Writing)
        return;
    const auto self = shared_from_this();
    const auto stop = std::exchange(m_stop, nullptr);
    if (m_stage == Stage::AwaitingApproval) {
        deny({"approval_abandoned",
              Text::tr("The AI app left before a person had answered, so nothing was sent.")});
    } else {
        Reply reply = Reply::rpcError(rpc::refused, {"cancelled", Text::tr("The request was cancelled.")}, 0);
        reply.outcome = Outcome::Cancelled;
        if (request().method == "subscriptions/listen")
            reply.answer = endOfSubscription(request().id);
        finish(std::move(reply));
    }
    if (stop)
        stop();
}

void Call::auditAs(std::string action, std::string_view tool)
{
    if (!m_row)
        m_row = std::make_shared<AuditRow>(AuditRow{.time = now(),
                                                    .actor = m_caller.actor,
                                                    .grantId = m_caller.grantId,
                                                    .client = m_caller.client,
                                                    .service = m_standing.service->name(),
                                                    .tool = auditableName(tool, m_serviceKeys.known()),
                                                    .via = m_caller.via});
    m_row->action = std::move(action);
}

void Call::fillRow()
{
    if (m_row->id != 0)
        return;
    if (request().method == "tools/call") {
        m_row->setArguments(arguments(), m_serviceKeys.known());
        // A number that was rounded has an exponent, which is quicker to look for than the number.
        if (m_row->arguments.find("e+") == std::string::npos)
            return;
        if (const auto exact = withLongIntegers(arguments(), request()))
            m_row->setArguments(*exact, m_serviceKeys.known());
    } else {
        Json params = request().params;
        params.erase("_meta");
        m_row->setArguments(params, m_serviceKeys.known());
    }
}

void Call::auditAhead(std::function<void()> proceed)
{
    fillRow();
    m_row->outcome = Outcome::Unknown;
    m_audit.commit(m_row, [self = shared_from_this(), proceed = std::move(proceed)](const Result<>& written) {
        if (self->m_isOver)
            return;
        if (written)
            return proceed();
        self->m_row.reset();
        self->finish(Reply::rpcError(rpc::unavailable, auditUnavailable(written.error()), 503));
    });
}

Reply Call::refusal(Error problem, int status) const
{
    if (request().method == "tools/call")
        return Reply::toolError(std::move(problem), status);
    return Reply::rpcError(status >= 500 ? rpc::unavailable : rpc::refused, std::move(problem), status);
}

void Call::deny(Error problem, int status, std::optional<std::chrono::seconds> retryAfter)
{
    if (!m_row)
        auditAs("ai.request.refused");
    Reply reply = refusal(std::move(problem), status);
    reply.outcome = Outcome::Denied;
    if (retryAfter)
        reply.withRetryAfter(*retryAfter);
    finish(std::move(reply));
}

void Call::fail(Error problem, int status)
{
    finish(refusal(std::move(problem), status));
}

void Call::finish(Reply reply)
{
    if (std::exchange(m_isOver, true))
        return;
    const auto self = shared_from_this();
    m_stop = nullptr;
    if (m_row)
        auditAndDeliver(std::move(reply));
    else
        deliver(std::move(reply));
    // Last, so that a reply without a row does not wait for this to be written.
    if (!m_caller.grantId.empty())
        m_audit.noteRequest(m_caller.grantId, m_declaredClient, m_row != nullptr);
}

void Call::auditAndDeliver(Reply reply)
{
    fillRow();
    m_row->outcome = reply.outcome;
    m_row->status = reply.status;
    m_row->duration =
        std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() - m_started);
    if (reply.problem)
        m_row->setProblem(*reply.problem, m_serviceKeys.known());
    m_audit.commit(m_row,
                   [self = shared_from_this(), reply = std::move(reply)](const Result<>& written) mutable {
                       // A write has happened and has its row, as `unknown`. Hiding its result would invite a
                       // repeat.
                       if (!written && self->m_stage != Stage::Writing)
                           reply = Reply::rpcError(rpc::unavailable, auditUnavailable(written.error()), 503);
                       self->deliver(std::move(reply));
                   });
}

void Call::deliver(Reply reply)
{
    if (isModern(m_caller.revision))
        makeModern(reply.answer, request().method);
    m_submission.send = nullptr;
    std::exchange(m_submission.done, nullptr)(std::move(reply));
}

} // namespace aik
