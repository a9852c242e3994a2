#include "launcher/Subscription.h"

#include "protocol/Handshake.h"

#include <QPointer>
#include <QTimer>

namespace aik {

Subscription::Subscription(ConversationPtr conversation, RemoteRequest request, MessageSink sink,
                           ReplyHandler done)
    : m_conversation(std::move(conversation))
    , m_request(std::move(request))
    , m_sink(std::move(sink))
    , m_done(std::move(done))
{
    QTimer::singleShot(0, this, &Subscription::open);
}

Subscription::~Subscription()
{
    if (m_call)
        m_call->cancel();
}

void Subscription::open()
{
    const QPointer self(this);
    const auto ended = [this](RemoteReply reply) {
        const RawObject* result = reply.result();
        const bool isFinal = result != nullptr ? !isOwnEndOfSubscription(*result) : reply.status / 100 == 4;
        m_wasAcknowledged && !isFinal ? reopenLater() : ReplyHandler{m_done}(std::move(reply));
    };
    RemoteCallPtr call = m_conversation->request(
        m_request, [this](std::string_view text) { takeMessage(text); }, ended);
    if (self)
        m_call = std::move(call);
}

void Subscription::takeMessage(std::string_view text)
{
    const RawObject message = RawObject::split(text).value_or(RawObject());
    if (parsedMember(message, "method") != "notifications/subscriptions/acknowledged"
        || !std::exchange(m_wasAcknowledged, true))
        return m_sink(text);
    m_backoff = {};
    RawObject params = objectMember(message, "params");
    const Json accepted = parsedMember(params, "notifications");
    params.erase("notifications");
    for (const std::string list : {"tools", "resources", "prompts"}) {
        if (member(accepted, list + "ListChanged") == true)
            m_sink(encodeRequest({}, "notifications/" + list + "/list_changed", params));
    }
}

void Subscription::reopenLater()
{
    using namespace std::chrono_literals;
    m_backoff = std::clamp<std::chrono::milliseconds>(m_backoff * 2, 500ms, 30s);
    QTimer::singleShot(m_backoff, this, [this] {
        m_conversation->server().locate(RemoteServer::Need::Background,
                                        [self = QPointer(this)](Result<Upstream*> upstream) {
                                            if (self)
                                                upstream ? self->open() : self->reopenLater();
                                        });
    });
}

} // namespace aik
