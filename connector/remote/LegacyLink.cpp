#include "remote/LegacyLink.h"

#include "base/Strings.h"
#include "protocol/Handshake.h"
#include "protocol/McpHeaders.h"
#include "remote/Bridge.h"

namespace aik {
namespace {

/// A call's clock allows for a person who fills in the server's form.
constexpr std::chrono::minutes timeForAPerson{10};
constexpr std::size_t mostAwaitedResponses = 1000;

} // namespace

LegacyLink::LegacyLink(RemoteServer& server, Revision appRevision, RawObject introduction)
    : m_server(server)
    , m_appRevision(appRevision)
    , m_isBridge(isModern(appRevision))
    , m_introduction(std::move(introduction))
{
}

HttpRequest LegacyLink::httpRequest(std::string method, std::string body) const
{
    HttpRequest request{.method = std::move(method), .body = std::move(body)};
    if (!m_version.empty())
        request.headers.push_back({header::protocolVersion, m_version});
    if (hasSession())
        request.headers.push_back({header::sessionId, m_sessionId});
    return request;
}

void LegacyLink::post(std::string message, DeliveryHandler done)
{
    Transmission::start(m_server,
                        {.request = httpRequest("POST", std::move(message)), .done = std::move(done)});
}

void LegacyLink::postCancellation(const Json& id)
{
    post(encodeRequest({}, "notifications/cancelled", RawObject::from({{"requestId", id}})));
}

void LegacyLink::open(DeliveryHandler done)
{
    RawObject params = m_isBridge ? RawObject() : m_introduction;
    if (params.find("protocolVersion") == nullptr)
        params.set("protocolVersion", quoteJson(nameOf(std::min(m_appRevision, newestLegacyRevision))));
    if (params.find("capabilities") == nullptr)
        params.set("capabilities", "{}");
    if (params.find("clientInfo") == nullptr)
        params.set("clientInfo", dumpJson(ownImplementation()));
    const Json id = m_server.newRequestId();
    Transmission::start(m_server,
                        {.request = httpRequest("POST", encodeRequest(id, "initialize", params)),
                         .id = id,
                         .isResumable = true,
                         .done = [self = shared_from_this(), done = std::move(done)](Delivery delivery) {
                             self->takeGreeting(std::move(delivery), done);
                         }});
}

void LegacyLink::takeGreeting(Delivery delivery, const DeliveryHandler& done)
{
    RawObject* greeting = delivery.reply.result();
    if (greeting == nullptr)
        return done(std::move(delivery));
    const Json version = parsedMember(*greeting, "protocolVersion");
    if (!version.is_string() || !isHttpToken(version.get<std::string>()))
        return done({{RpcAnswer(RpcError{rpc::unsupportedVersion, "The server named no protocol version."}),
                      delivery.reply.status}});
    m_version = version.get<std::string>();
    m_sessionId = delivery.sessionId;
    if (m_isBridge)
        *greeting = bridge::discoveryFrom(*greeting);
    // Some servers refuse requests until this has arrived. If it fails, the first request will tell why.
    post(encodeRequest({}, "notifications/initialized", {}),
         [delivery, done](const Delivery&) { done(delivery); });
}

void LegacyLink::send(const RemoteCallPtr& call, DeliveryHandler done)
{
    const RemoteRequest& request = call->request;
    if (m_isBridge && !bridge::carries(request.method))
        return done({{RpcAnswer(RpcError::unknownMethod(request.method))}});
    RawObject params = request.params;
    if (m_isBridge)
        bridge::removeModernMeta(params);
    const std::string token = claimProgressToken(params, call->message);
    const Json id = m_server.newRequestId();
    const auto self = shared_from_this();

    Transmission::Plan plan{httpRequest("POST", encodeRequest(id, request.method, params)), id, true};
    plan.request.isWrite = request.isWrite;
    plan.message = [self, call](RawMessage message, Transmission& carrier) {
        self->takeMessage(std::move(message), carrier, call->message);
    };
    plan.done = [self, call, id, token, done = std::move(done)](Delivery delivery) {
        self->m_progressByToken.erase(token);
        // To a legacy server a closed connection does not mean "stop". A write that was sent has another
        // code.
        if (!delivery.reply.answer && delivery.reply.answer.error().code == "timeout")
            self->postCancellation(id);
        delivery.isTurnedAway =
            delivery.isTurnedAway
            || (self->hasSession() && delivery.reply.status == 404 && delivery.reply.rpcError());
        if (self->m_isBridge && delivery.reply.answer)
            bridge::toModernAnswer(call->request.method, *delivery.reply.answer);
        done(std::move(delivery));
    };
    const auto transmission = Transmission::start(m_server, std::move(plan));
    if (call->isOver())
        return;
    if (const auto route = m_progressByToken.find(token); route != m_progressByToken.end())
        route->second.transmission = transmission;
    call->stop = [self, id, token, transmission] {
        self->m_progressByToken.erase(token);
        self->postCancellation(id);
        if (const auto running = transmission.lock())
            running->cancel();
    };
}

/// Tokens must be unique in a session, and AI apps that share a key may share one.
std::string LegacyLink::claimProgressToken(RawObject& params, const MessageSink& sink)
{
    RawObject meta = objectMember(params, "_meta");
    const Json appToken = parsedMember(meta, "progressToken");
    if (appToken.is_null())
        return {};
    std::string token = dumpJson(appToken);
    if (m_progressByToken.contains(token)) {
        token = quoteJson(randomHex(8));
        meta.set("progressToken", token);
        params.set("_meta", meta.dump());
    }
    m_progressByToken[token] = {appToken, sink};
    return token;
}

void LegacyLink::takeMessage(RawMessage message, Transmission& carrier, const MessageSink& sink)
{
    if (!message.id.is_null())
        takeRequest(message, carrier, sink);
    else if (message.method == "notifications/progress")
        takeProgress(std::move(message), sink);
    else if (sink && !m_isBridge)
        sink(message.members.dump());
}

void LegacyLink::takeProgress(RawMessage message, const MessageSink& sink)
{
    RawObject params = objectMember(message.members, "params");
    const auto found = m_progressByToken.find(dumpJson(parsedMember(params, "progressToken")));
    if (found == m_progressByToken.end()) {
        // A task goes on reporting after its request was answered.
        if (sink && !m_isBridge)
            sink(message.members.dump());
        return;
    }
    const ProgressRoute route = found->second;
    if (const auto transmission = route.transmission.lock())
        transmission->restartClock();
    params.set("progressToken", dumpJson(route.appToken));
    message.members.set("params", params.dump());
    if (route.sink)
        route.sink(message.members.dump());
}

void LegacyLink::takeRequest(const RawMessage& request, Transmission& carrier, const MessageSink& sink)
{
    if (request.method == "ping")
        return post(encodeAnswer(request.id, RawObject()));
    if (m_awaited.size() >= mostAwaitedResponses)
        std::erase_if(m_awaited, [](const auto& awaited) { return awaited.second.expired(); });
    if (m_isBridge || !sink || m_awaited.size() >= mostAwaitedResponses)
        return post(
            encodeAnswer(request.id, RpcError{rpc::methodNotFound, "This client cannot be asked that."}));
    m_awaited.emplace(dumpJson(request.id), carrier.weak_from_this());
    carrier.restartClock(timeForAPerson);
    sink(request.members.dump());
}

void LegacyLink::tell(const Message& message)
{
    if (message.kind == Message::Kind::Response) {
        const auto awaited = m_awaited.find(dumpJson(message.id));
        if (awaited == m_awaited.end())
            return;
        if (const auto carrier = awaited->second.lock())
            carrier->restartClock();
        m_awaited.erase(awaited);
        // Written anew, so that no member beside the answer can make a request of it.
        auto read = RawMessage::readAll(message.text);
        if (const auto answer = read && !read->empty() ? read->front().takeAnswer() : std::nullopt)
            post(encodeAnswer(message.id, *answer));
    } else if (message.method.starts_with("notifications/")) {
        post(encodeRequest({}, message.method, rawParamsOf(message)));
    }
}

std::weak_ptr<Transmission> LegacyLink::listen(Transmission::Plan plan, const std::string& lastEventId,
                                               MessageSink sink)
{
    plan.request = httpRequest("GET");
    plan.request.isListening = true;
    if (!lastEventId.empty())
        plan.request.headers.push_back({"Last-Event-ID", lastEventId});
    plan.message = [self = shared_from_this(), sink = std::move(sink)](RawMessage message,
                                                                       Transmission& carrier) {
        self->takeMessage(std::move(message), carrier, sink);
    };
    return Transmission::start(m_server, std::move(plan));
}

void LegacyLink::close(std::function<void()> done)
{
    if (!hasSession())
        return done();
    Transmission::start(m_server, {.request = httpRequest("DELETE"),
                                   .done = [done = std::move(done)](const Delivery&) { done(); }});
}

} // namespace aik
