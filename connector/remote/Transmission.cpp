#include "remote/Transmission.h"

#include "net/HttpStatus.h"
#include "protocol/McpHeaders.h"

namespace aik {
namespace {

using namespace std::chrono_literals;

/// A server ends its stream after the answer, and the connection is used again. One that does not is cut.
constexpr auto lingerAfterAnswer = 2s;
constexpr std::chrono::milliseconds shortestRetry = 50ms;

} // namespace

std::weak_ptr<Transmission> Transmission::start(RemoteServer& server, Plan plan)
{
    const auto transmission = std::make_shared<Transmission>(server, std::move(plan));
    HttpRequest& request = transmission->m_plan.request;
    HttpRequest first = std::move(request);
    request = {.headers = first.headers, .isListening = first.isListening};
    transmission->send(std::move(first));
    return transmission;
}

Transmission::Transmission(RemoteServer& server, Plan plan)
    : m_server(server)
    , m_plan(std::move(plan))
    , m_isWrite(m_plan.request.isWrite)
    , m_deadline(m_started + server.callTimeout)
{
}

void Transmission::send(HttpRequest request)
{
    const bool isPost = request.method == "POST";
    request.headers.push_back(
        {"Accept", request.method == "GET" ? "text/event-stream" : "application/json, text/event-stream"});
    if (isPost)
        request.headers.push_back({"Content-Type", "application/json"});
    request.serviceKey = m_server.serviceKey;
    request.timeout = isPost ? m_server.callTimeout
                             : std::chrono::ceil<std::chrono::milliseconds>(m_deadline - Clock::now());

    const auto need =
        isPost && !m_plan.id.is_null() ? RemoteServer::Need::Request : RemoteServer::Need::Background;
    m_server.locate(
        need, [self = shared_from_this(), request = std::move(request)](Result<Upstream*> upstream) mutable {
            if (self->m_isOver)
                return;
            if (!upstream)
                return self->takeEnd(upstream.error());
            request.target = Upstream::targetOf((*upstream)->address());
            self->m_call = (*upstream)->stream(
                std::move(request),
                {[self](const HttpResponse& head) { return self->takeHead(head); },
                 [self](std::string_view bytes) { self->takeBytes(bytes); },
                 [self](Result<HttpResponse> response) { self->takeEnd(std::move(response)); }});
        });
}

void Transmission::cancel()
{
    m_isOver = true;
    m_call.cancel();
}

void Transmission::restartClock(std::optional<std::chrono::milliseconds> span)
{
    if (!span && Clock::now() - m_started > limits::timeoutsWithProgress * m_server.callTimeout)
        return;
    const auto granted = std::max(span.value_or(0ms), m_server.callTimeout);
    m_deadline = Clock::now() + granted;
    m_call.restartClock(granted);
}

bool Transmission::takeHead(const HttpResponse& head)
{
    m_status = head.status;
    if (const auto sessionId = findHeader(head.headers, header::sessionId))
        m_sessionId = *sessionId;
    const std::string type = head.mediaType();
    const bool isEventStream = head.isSuccess() && type == "text/event-stream";
    m_body = BodyReader(isEventStream);
    m_wasStreaming = m_wasStreaming || isEventStream;
    if (isEventStream && m_plan.opened)
        m_plan.opened();
    return head.isSuccess() && type != "text/html";
}

void Transmission::takeBytes(std::string_view bytes)
{
    if (m_isOver)
        return;
    auto messages = m_body.feed(bytes);
    if (!messages) {
        m_call.cancel();
        return end({messages.error(), m_status});
    }
    const SseParser& events = m_body.events();
    if (!events.lastEventId().empty() && isHeaderValue(events.lastEventId()))
        m_lastEventId = events.lastEventId();
    m_retryDelay = std::max(events.retry().value_or(m_retryDelay), shortestRetry);
    takeMessages(std::move(*messages));
    if (m_isOver)
        startTimer(lingerAfterAnswer);
}

void Transmission::timerEvent(QTimerEvent* /*event*/)
{
    shared_from_this()->cancel();
}

void Transmission::takeMessages(std::vector<RawMessage> messages)
{
    for (RawMessage& message : messages) {
        if (m_isOver)
            return;
        if (!message.isResponse()) {
            if (m_plan.message)
                m_plan.message(std::move(message), *this);
        } else if (!m_plan.id.is_null() && (message.id == m_plan.id || message.id.is_null())) {
            if (auto answer = message.takeAnswer())
                end({std::move(*answer), m_status});
        }
    }
}

void Transmission::takeEnd(Result<HttpResponse> response)
{
    if (m_isOver)
        return;
    const bool isRefusal = response && problemOf(*response, Sought::Endpoint);
    if (m_wasStreaming && !m_plan.id.is_null()) {
        // The server has taken the request, whatever becomes of an attempt to resume its stream.
        const bool hasBroken = response || response.error().code != "reply_too_large";
        if (hasBroken && !isRefusal && resumeLater())
            return;
        const bool isTold = !response && (!m_isWrite || response.error().code == "outcome_unknown");
        return end({isTold ? response.error() : noAnswer(), m_status});
    }
    if (!response)
        return end({response.error(), m_status});
    if (isRefusal)
        return takeRefusal(*response);
    takeBytes(response->body);
    takeMessages(m_body.finish());
    end({m_plan.id.is_null() ? Result<RpcAnswer>(RawObject()) : noAnswer(), m_status});
}

void Transmission::takeRefusal(const HttpResponse& response)
{
    std::optional<RpcAnswer> answer;
    for (RawMessage& message : RawMessage::readAll(response.body).value_or(std::vector<RawMessage>())) {
        if (!m_plan.id.is_null() && message.id == m_plan.id)
            answer = message.takeAnswer();
    }
    const bool isAboutTheKey = m_status == 401 || m_status == 403 || m_status == 429;
    const RpcError* error = answer ? std::get_if<RpcError>(&*answer) : nullptr;
    const bool isTurnedAway =
        (m_status == 400 || m_status == 404) && (error == nullptr || error->code == rpc::unsupportedVersion);
    if (error != nullptr && !isAboutTheKey)
        return end({std::move(*answer), m_status, retryAfterOf(response)}, isTurnedAway);
    end({*problemOf(response, Sought::Endpoint), m_status, retryAfterOf(response)}, isTurnedAway);
}

bool Transmission::resumeLater()
{
    if (!m_plan.isResumable || m_lastEventId.empty() || Clock::now() + m_retryDelay >= m_deadline)
        return false;
    HttpRequest request = m_plan.request;
    request.headers.push_back({"Last-Event-ID", m_lastEventId});
    if (!m_sessionId.empty() && !findHeader(request.headers, header::sessionId))
        request.headers.push_back({header::sessionId, m_sessionId});
    QTimer::singleShot(m_retryDelay, &m_server,
                       [self = shared_from_this(), request] { self->send(request); });
    return true;
}

Error Transmission::noAnswer() const
{
    if (m_isWrite)
        return {"outcome_unknown",
                Text::tr("The change was sent, but the server's reply held no answer, so whether it was made "
                         "is unknown."),
                Text::tr("It was not sent again. Check the result before you repeat it.")};
    if (m_wasStreaming)
        return {"connection_lost", Text::tr("The server ended its reply before it had answered."),
                Text::tr("Try again.")};
    return {"reply_malformed", Text::tr("The server's reply is not an MCP message."),
            Text::tr("Check that the address is that of an MCP server."), "HTTP " + std::to_string(m_status)};
}

void Transmission::end(RemoteReply reply, bool isTurnedAway)
{
    if (!std::exchange(m_isOver, true) && m_plan.done)
        m_plan.done({std::move(reply), m_sessionId, isTurnedAway});
}

} // namespace aik
