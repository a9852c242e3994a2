#include "remote/Conversation.h"

#include "base/Strings.h"
#include "remote/ModernLink.h"
#include "remote/ToolListing.h"

namespace aik {
namespace {

/// A failure of the network, the key or the server itself says nothing of its era.
bool refusesEra(const RemoteReply& reply)
{
    const int status = reply.status;
    if (status == 401 || status == 403 || status == 408 || status == 429 || status >= 500)
        return false;
    return reply.answer || status >= 400 || reply.answer.error().code == "reply_malformed";
}

RemoteReply handshakeFailure(RemoteReply reply)
{
    const RpcError* error = reply.rpcError();
    if (error == nullptr && reply.answer.error().code != "request_rejected"
        && reply.answer.error().code != "reply_malformed")
        return reply;
    reply.answer =
        Error{"mcp_handshake_failed", Text::tr("The server answers, but does not start an MCP conversation."),
              Text::tr("Check that the address is that of an MCP server with the Streamable HTTP transport."),
              error == nullptr ? reply.answer.error().detail : std::string(utf8Prefix(error->message, 500))};
    return reply;
}

} // namespace

Conversation::Conversation(RemoteServer& server, Revision appRevision, RawObject introduction)
    : m_server(server)
    , m_appRevision(appRevision)
    , m_introduction(std::move(introduction))
{
    // Those who wait keep this object alive, so they are moved out before they go.
    connect(&server, &QObject::destroyed, this, [this] { std::exchange(m_waitingForLink, {}); });
}

void Conversation::open(ReplyHandler done)
{
    if (m_link)
        return done({RpcAnswer(m_greeting), 200});
    m_waitingForLink.push_back(std::move(done));
    if (m_waitingForLink.size() == 1)
        tryEra(isModern(m_appRevision) && !m_server.seemsLegacyOnly, std::nullopt);
}

void Conversation::tryEra(bool modern, std::optional<RemoteReply> firstRefusal)
{
    std::shared_ptr<Link> link;
    if (modern)
        link = std::make_shared<ModernLink>(m_server, m_appRevision, m_introduction);
    else
        link = std::make_shared<LegacyLink>(m_server, m_appRevision, m_introduction);
    link->open([this, self = shared_from_this(), link, modern,
                firstRefusal = std::move(firstRefusal)](Delivery delivery) {
        RemoteReply& reply = delivery.reply;
        if (reply.result() != nullptr) {
            if (modern || firstRefusal)
                m_server.seemsLegacyOnly = !modern;
            m_isBridged = modern != isModern(m_appRevision);
            return adopt(link, std::move(reply));
        }
        if (refusesEra(reply) && !firstRefusal)
            return tryEra(!modern, std::move(reply));
        // Most servers are legacy, so their refusal of `initialize` tells more.
        tellWaiting(handshakeFailure(refusesEra(reply) && modern ? *firstRefusal : reply));
    });
}

void Conversation::adopt(const std::shared_ptr<Link>& link, RemoteReply greeting)
{
    m_link = link;
    m_greeting = *greeting.result();
    for (const auto& setting : m_settings) {
        const auto call = std::make_shared<RemoteCall>(RemoteCall{setting.second});
        link->send(call, [](const Delivery&) {});
    }
    emit linked();
    tellWaiting(std::move(greeting));
}

void Conversation::tellWaiting(RemoteReply reply)
{
    if (m_server.review)
        m_server.review("initialize", reply);
    for (const ReplyHandler& done : std::exchange(m_waitingForLink, {}))
        done(reply);
}

void Conversation::drop(const Link* link)
{
    if (m_link.get() == link)
        m_link.reset();
}

RemoteCallPtr Conversation::request(RemoteRequest request, MessageSink message, ReplyHandler done)
{
    auto call =
        std::make_shared<RemoteCall>(RemoteCall{std::move(request), std::move(message), std::move(done)});
    dispatch(call, {});
    return call;
}

void Conversation::dispatch(const RemoteCallPtr& call, Retries retries)
{
    if (call->isOver())
        return;
    const auto self = shared_from_this();
    if (const auto link = m_link) {
        return link->send(call, [self, call, link, retries](Delivery delivery) {
            self->settle(call, std::move(delivery), link.get(), retries);
        });
    }
    open([self, call, retries](RemoteReply opened) {
        opened.answer ? self->dispatch(call, retries) : call->finish(std::move(opened));
    });
}

void Conversation::settle(const RemoteCallPtr& call, Delivery delivery, const Link* link, Retries retries)
{
    call->stop = nullptr;
    if (delivery.isTurnedAway && !std::exchange(retries.hasRelinked, true)) {
        drop(link);
        return dispatch(call, retries);
    }
    const RemoteRequest& request = call->request;
    const RpcError* error = delivery.reply.rpcError();
    // The tool's schema names headers that we did not know of.
    if (error != nullptr && error->code == rpc::headerMismatch && delivery.reply.status == 400
        && request.method == "tools/call" && !request.parameterHeaders
        && !std::exchange(retries.hasListedTools, true))
        return listAllTools(shared_from_this(), {},
                            [self = shared_from_this(), call, retries](const RemoteReply&) {
                                self->dispatch(call, retries);
                            });
    if (m_server.review)
        m_server.review(request.method, delivery.reply);
    if (delivery.reply.result() != nullptr)
        rememberSetting(request);
    call->finish(std::move(delivery.reply));
}

void Conversation::rememberSetting(const RemoteRequest& request)
{
    if (request.method == "logging/setLevel")
        m_settings[request.method] = request;
    else if (request.method == "resources/subscribe")
        m_settings[dumpJson(parsedMember(request.params, "uri"))] = request;
    else if (request.method == "resources/unsubscribe")
        m_settings.erase(dumpJson(parsedMember(request.params, "uri")));
}

std::shared_ptr<LegacyLink> Conversation::legacyLink() const
{
    return m_isBridged ? nullptr : std::dynamic_pointer_cast<LegacyLink>(m_link);
}

void Conversation::tell(const Message& message)
{
    // The link has said the first itself, and the second names an id that the server never saw.
    if (message.method == "notifications/initialized" || message.method == "notifications/cancelled")
        return;
    if (const auto link = legacyLink())
        link->tell(message);
}

void Conversation::close(std::function<void()> done)
{
    const auto link = std::dynamic_pointer_cast<LegacyLink>(std::exchange(m_link, nullptr));
    link ? link->close(std::move(done)) : done();
}

} // namespace aik
