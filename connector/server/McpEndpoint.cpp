#include "server/McpEndpoint.h"

#include "base/JsonScan.h"
#include "protocol/McpHeaders.h"

namespace aik {

/// Collects the answers to one POST. They leave as JSON, unless a message ahead of them has begun a stream.
class McpEndpoint::Answers {
public:
    Answers(IncomingRequestPtr request, bool isBatch)
        : m_request(std::move(request))
        , m_isBatch(isBatch)
    {
    }

    std::vector<std::function<void()>> cancellers;

    void expectOne() { ++m_outstanding; }

    void add(std::string answer, int status = 200)
    {
        m_answers.push_back(std::move(answer));
        m_status = status;
    }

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
            m_request->answer(m_isBatch ? HttpAnswer::json(200, "[" + joined(m_answers, ",") + "]")
                                        : HttpAnswer::json(m_status, std::move(m_answers.front())));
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
    const auto answers = std::make_shared<Answers>(request, false);
    accept(request, std::move(message), std::get<Revision>(revision), answers);
    Answers::close(answers);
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
    if (message.kind != Message::Kind::Request) {
        if (message.method == "notifications/cancelled")
            cancelRequest(request->grantId(), member(message.params, "requestId"));
        return;
    }
    answers->expectOne();
    // Shared with the entry, since the reply may come, and remove that, before submit() returns.
    const auto canceller = std::make_shared<std::function<void()>>();
    const auto running =
        m_running.insert(m_running.end(), {request->grantId(), message.id, [canceller] { (*canceller)(); }});
    const auto done = [this, running, answers, revision](const Reply& reply) {
        const auto* error = std::get_if<RpcError>(&reply.answer);
        answers->add(encodeAnswer(running->id, reply.answer),
                     error != nullptr ? httpStatusOf(*error, revision) : 200);
        m_running.erase(running);
        answers->finishOne();
    };
    *canceller = m_gateway.submit({.sender = KeyHolder{request->grantId()},
                                   .request = std::move(message),
                                   .revision = revision,
                                   .userAgent = std::string(request->head().header("user-agent")),
                                   .send = [request](std::string_view text) { request->sendEvent(text); },
                                   .done = done});
    answers->cancellers.push_back(*canceller);
}

void McpEndpoint::cancelRequest(const std::string& grantId, const Json& id)
{
    std::vector<std::function<void()>> matches;
    for (const Running& running : m_running) {
        if (running.grantId == grantId && running.id == id)
            matches.push_back(running.cancel);
    }
    // Two AI apps that share a key can use one id, and then we cannot tell whose request is meant.
    if (matches.size() == 1)
        matches.front()();
}

void McpEndpoint::cancelAll()
{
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
