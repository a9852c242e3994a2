#include "server/McpEndpoint.h"

#include "base/JsonScan.h"
#include "protocol/McpHeaders.h"
#include "protocol/ParameterHeaders.h"

namespace aik {
namespace {

SessionRef legacyAppOf(const IncomingRequest& request)
{
    return {request.grantId(), std::string(request.head().header("mcp-session-id"))};
}

} // namespace

/// Collects the answers to one POST. They leave as JSON, unless a message ahead of them has begun a stream.
class McpEndpoint::Answers {
public:
    Answers(IncomingRequestPtr request, bool isBatch)
        : m_request(std::move(request))
        , m_isBatch(isBatch)
    {
    }

    std::vector<std::function<void()>> cancellers;
    std::string newSessionId;

    void expectOne() { ++m_outstanding; }

    void add(std::string answer, int status = 200)
    {
        m_answers.push_back(std::move(answer));
        m_status = status;
    }

    /// A request that its client has cancelled gets no answer, and only a stream can end without one.
    void withhold() { m_request->beginStream(); }

    /// Once for each expectOne(), and once when the whole POST has been read.
    void finishOne()
    {
        if (--m_outstanding > 0)
            return;
        if (m_request->isStreaming()) {
            for (const std::string& answer : m_answers)
                m_request->sendEvent(answer);
            m_request->endStream();
        } else if (m_answers.empty()) {
            m_request->answer({202});
        } else {
            HttpAnswer answer = m_isBatch ? HttpAnswer::json(200, "[" + joined(m_answers, ",") + "]")
                                          : HttpAnswer::json(m_status, std::move(m_answers.front()));
            if (!newSessionId.empty())
                answer.headers.push_back({header::sessionId, newSessionId});
            m_request->answer(answer);
        }
    }

    /// Ends the reading of the POST.
    static void close(const std::shared_ptr<Answers>& answers)
    {
        answers->m_request->onLeave([cancellers = std::move(answers->cancellers)] {
            for (const auto& cancel : cancellers)
                cancel();
        });
        answers->finishOne();
    }

private:
    IncomingRequestPtr m_request;
    std::vector<std::string> m_answers;
    bool m_isBatch;
    int m_outstanding = 1;
    int m_status = 200;
};

McpEndpoint::McpEndpoint(Gateway& gateway)
    : m_gateway(gateway)
{
}

void McpEndpoint::handle(const IncomingRequestPtr& request)
{
    const RequestHead& head = request->head();
    if (head.method == "GET" || head.method == "DELETE")
        return handleSessionRequest(request);
    if (head.method != "POST")
        return request->answer(HttpAnswer::methodNotAllowed("POST"));
    if (mediaTypeOf(head.header("content-type")) != "application/json")
        return reject(request, 415, {}, {rpc::invalidRequest, "Content-Type must be application/json."});
    auto parsed = parseJson(request->body());
    if (!parsed)
        return reject(request, 400, {}, RpcError::from(rpc::parseError, parsed.error()));
    if (parsed->is_array())
        return handleBatch(request, std::move(*parsed));

    const Json id = usableId(*parsed);
    auto read = readMessage(std::move(*parsed), std::string(trimmed(withoutBom(request->body()))));
    if (const auto* error = std::get_if<RpcError>(&read))
        return reject(request, 400, id, *error);
    auto& message = std::get<Message>(read);
    const auto revision = revisionOf(message, head.headers);
    if (const auto* error = std::get_if<RpcError>(&revision))
        return reject(request, 400, id, *error);
    if (!isModern(std::get<Revision>(revision)) && message.method != "initialize"
        && refusesSession(request, id))
        return;
    const auto answers = std::make_shared<Answers>(request, false);
    accept(request, std::move(message), std::get<Revision>(revision), answers);
    Answers::close(answers);
}

void McpEndpoint::handleSessionRequest(const IncomingRequestPtr& request)
{
    const auto refuse = [request] { request->answer(HttpAnswer::methodNotAllowed("POST")); };
    const auto revision = revisionOf({.kind = Message::Kind::Notification}, request->head().headers);
    if (const auto* error = std::get_if<RpcError>(&revision))
        return reject(request, 400, {}, *error);
    if (isModern(std::get<Revision>(revision)))
        return refuse();
    if (refusesSession(request, {}))
        return;
    if (request->head().method == "DELETE")
        return m_gateway.sessions().end(legacyAppOf(*request)) ? request->answer({200}) : refuse();
    request->onLeave(m_gateway.sessions().listen(
        legacyAppOf(*request),
        {.opened = [request] { request->beginStream(); },
         .message = [request](std::string_view text) { request->sendEvent(text); },
         .ended = [request, refuse] { request->isStreaming() ? request->endStream() : refuse(); }}));
}

bool McpEndpoint::refusesSession(const IncomingRequestPtr& request, const Json& id)
{
    if (!m_gateway.sessions().isUnknown(legacyAppOf(*request)))
        return false;
    const Error ended{"session_unknown", Text::tr("This session has ended."), Text::tr("Connect again.")};
    request->answer(HttpAnswer::json(404, encodeAnswer(id, RpcError::from(rpc::refused, ended))));
    return true;
}

void McpEndpoint::handleBatch(const IncomingRequestPtr& request, Json batch)
{
    const std::string_view onlyRevision = nameOf(Revision::March2025);
    if (findHeader(request->head().headers, header::protocolVersion).value_or(onlyRevision) != onlyRevision)
        return reject(request, 400, {},
                      {rpc::invalidRequest, "This protocol version takes one message in each POST."});
    if (batch.empty() || batch.size() > limits::batchMessages)
        return reject(request, 400, {}, {rpc::invalidRequest, "A batch must hold from 1 to 100 messages."});
    for (const Json& item : batch) {
        if (stringMember(item, "method") == "initialize"
            || member(member(item, "params"), "_meta").contains(meta::protocolVersion))
            return reject(request, 400, {},
                          {rpc::invalidRequest, "A batch cannot hold initialize or a modern request."});
    }

    if (refusesSession(request, {}))
        return;
    const auto answers = std::make_shared<Answers>(request, true);
    const auto texts = jsonChildren(request->body());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const Json id = usableId(batch[i]);
        auto read = readMessage(std::move(batch[i]), std::string(texts.at(i)));
        if (const auto* error = std::get_if<RpcError>(&read))
            answers->add(encodeAnswer(id, *error));
        else
            accept(request, std::move(std::get<Message>(read)), Revision::March2025, answers);
    }
    Answers::close(answers);
}

void McpEndpoint::accept(const IncomingRequestPtr& request, Message message, Revision revision,
                         const std::shared_ptr<Answers>& answers)
{
    const SessionRef app = isModern(revision) ? SessionRef{request->grantId()} : legacyAppOf(*request);
    if (message.kind != Message::Kind::Request) {
        if (message.method == "notifications/cancelled")
            cancelRequest(app, message);
        else if (!isModern(revision))
            m_gateway.sessions().tell(app, message);
        return;
    }
    answers->expectOne();
    // Shared with the entry, since the reply may come, and remove that, before submit() returns.
    const auto canceller = std::make_shared<std::function<void()>>();
    const auto running =
        m_running.insert(m_running.end(), {app, message.id, [canceller] { (*canceller)(); }});
    std::function<void(std::string_view)> send = [request](std::string_view text) {
        request->sendEvent(text);
    };
    if (message.method == "subscriptions/listen")
        send = m_gateway.sessions().guard(app.grantId, std::move(send), running->cancel);
    auto done = [this, running, answers, revision](const Reply& reply) {
        const auto* error = std::get_if<RpcError>(&reply.answer);
        if (running->isWithdrawn)
            answers->withhold();
        else
            answers->add(encodeAnswer(running->id, reply.answer),
                         error != nullptr ? httpStatusOf(*error, revision) : 200);
        answers->newSessionId = reply.sessionId;
        m_running.erase(running);
        answers->finishOne();
    };
    *canceller = m_gateway.submit(
        {.sender = KeyHolder{request->grantId()},
         .request = std::move(message),
         .revision = revision,
         .userAgent = std::string(request->head().header("user-agent")),
         .sessionId = app.sessionId,
         .parameterHeaders =
             isModern(revision) ? std::optional(parameterHeadersIn(request->head().headers)) : std::nullopt,
         .send = std::move(send),
         .done = std::move(done)});
    answers->cancellers.push_back(*canceller);
}

void McpEndpoint::cancelRequest(const SessionRef& app, const Message& cancellation)
{
    const Json& id = member(cancellation.params, "requestId");
    std::vector<Running*> matches;
    for (Running& running : m_running) {
        if (running.app.grantId == app.grantId && running.app.sessionId == app.sessionId && running.id == id)
            matches.push_back(&running);
    }
    // Two AI apps that share a key can use one id, and then we cannot tell whose request is meant.
    if (matches.size() != 1)
        return;
    matches.front()->isWithdrawn = true;
    std::function(matches.front()->cancel)();
    m_gateway.sessions().tell(app, cancellation);
}

void McpEndpoint::cancelAll()
{
    m_gateway.sessions().endStreams();
    for (const Running& running : std::list(m_running))
        running.cancel();
}

void McpEndpoint::reject(const IncomingRequestPtr& request, int status, const Json& id, const RpcError& error)
{
    const Refusal refusal{{"request_invalid", Text::verbatim(error.message)},
                          status,
                          request->grantId(),
                          std::string(request->head().header("user-agent"))};
    m_gateway.refuse(refusal, [request, answer = HttpAnswer::json(status, encodeAnswer(id, error))] {
        request->answer(answer);
    });
}

} // namespace aik
