#include "remote/NoticeStream.h"

#include <QPointer>

namespace aik {
namespace {

constexpr std::chrono::milliseconds firstBackoff{500};
constexpr std::chrono::milliseconds longestBackoff = std::chrono::minutes(1);
/// A stream that lasted this long was sound, and its end starts the backoff anew.
constexpr std::chrono::seconds soundStream{10};

} // namespace

NoticeStream::NoticeStream(ConversationPtr conversation, MessageSink sink, std::function<void(State)> changed)
    : m_conversation(std::move(conversation))
    , m_sink(std::move(sink))
    , m_changed(std::move(changed))
    , m_hadGap(!m_conversation->isOpen())
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &NoticeStream::attempt);
    connect(m_conversation.get(), &Conversation::linked, this, [this] { m_retry.start(0); });
    m_retry.start(0);
}

NoticeStream::~NoticeStream()
{
    hangUp();
}

void NoticeStream::hangUp()
{
    if (const auto transmission = std::exchange(m_transmission, nullptr))
        transmission->cancel();
}

void NoticeStream::tell(State state) const
{
    if (const auto changed = m_changed)
        changed(state);
}

void NoticeStream::attempt()
{
    hangUp();
    m_lastAttempt = std::chrono::steady_clock::now();
    if (m_conversation->isOpen()) {
        const auto link = m_conversation->legacyLink();
        return link ? listenOn(link) : tell(State::NotOffered);
    }
    // Success is heard through `linked`.
    const auto failed = [self = QPointer(this)](RemoteReply reply) {
        if (self && !reply.answer)
            self->takeEnd({{reply.answer.error(), 0, reply.retryAfter}});
    };
    m_conversation->server().locate(RemoteServer::Need::Background,
                                    [conversation = m_conversation, failed](Result<Upstream*> upstream) {
                                        upstream ? conversation->open(failed) : failed({upstream.error()});
                                    });
}

void NoticeStream::listenOn(const std::shared_ptr<LegacyLink>& link)
{
    if (const auto before = std::exchange(m_link, link); before != link) {
        m_hadGap = m_hadGap || before;
        m_wasOpenOnThisLink = false;
        m_lastEventId.clear();
    }
    const QPointer self(this);
    const auto transmission = link->listen({.opened = [this] { takeOpening(); },
                                            .done = [this](const Delivery& delivery) { takeEnd(delivery); }},
                                           m_lastEventId, m_sink);
    if (self)
        m_transmission = transmission.lock();
}

void NoticeStream::takeOpening()
{
    m_wasOpenOnThisLink = true;
    const QPointer self(this);
    tell(State::Open);
    if (!self || !std::exchange(m_hadGap, false))
        return;
    const Json capabilities = parsedMember(m_conversation->greeting(), "capabilities");
    for (const std::string list : {"tools", "resources", "prompts"}) {
        if (self && member(member(capabilities, list), "listChanged") == true)
            MessageSink{m_sink}(encodeRequest({}, "notifications/" + list + "/list_changed", {}));
    }
}

void NoticeStream::takeEnd(const Delivery& delivery)
{
    const RemoteReply& reply = delivery.reply;
    std::chrono::milliseconds wait = reply.retryAfter.value_or(std::chrono::seconds());
    if (const auto ended = std::exchange(m_transmission, nullptr); ended && m_wasOpenOnThisLink) {
        if (!ended->lastEventId().empty())
            m_lastEventId = ended->lastEventId();
        wait = std::max(wait, ended->retryDelay());
    }
    const bool mayPass = reply.status == 0 || reply.status == 401 || reply.status == 409
                         || reply.status == 429 || reply.status >= 500;
    // A server without a stream may answer 404 too, so only one that had a stream has lost the session.
    if (!m_wasOpenOnThisLink && !mayPass)
        return tell(State::NotOffered);
    if (delivery.isTurnedAway)
        m_conversation->drop(m_link.get());
    retryLater(wait);
    if (!reply.answer) {
        m_hadGap = true;
        tell(State::Unreachable);
    }
}

void NoticeStream::retryLater(std::chrono::milliseconds atLeast)
{
    const bool wasSound = std::chrono::steady_clock::now() - m_lastAttempt > soundStream;
    m_backoff = wasSound ? firstBackoff : std::clamp(m_backoff * 2, firstBackoff, longestBackoff);
    m_retry.start(std::clamp<std::chrono::milliseconds>(atLeast, m_backoff, std::chrono::hours(1)));
}

} // namespace aik
