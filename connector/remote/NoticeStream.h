#pragma once

#include "remote/Conversation.h"

#include <QTimer>

namespace aik {

/// Holds a legacy server's GET stream for as long as it exists, across breaks, outages and new sessions.
/// After a gap it announces that the lists may have changed, since nobody heard.
class NoticeStream : public QObject {
    Q_OBJECT

public:
    enum class State { Open, Unreachable, NotOffered };

    /// `changed` hears how each attempt to open the stream went. NotOffered is final, until the conversation
    /// gets a new link. It may destroy this object.
    NoticeStream(ConversationPtr conversation, MessageSink sink, std::function<void(State)> changed = {});
    ~NoticeStream() override;
    Q_DISABLE_COPY_MOVE(NoticeStream)

private:
    void attempt();
    void listenOn(const std::shared_ptr<LegacyLink>& link);
    void takeOpening();
    void takeEnd(const Delivery& delivery);
    void retryLater(std::chrono::milliseconds atLeast);
    void tell(State state) const;
    void hangUp();

    ConversationPtr m_conversation;
    MessageSink m_sink;
    std::function<void(State)> m_changed;
    std::shared_ptr<LegacyLink> m_link;
    std::shared_ptr<Transmission> m_transmission;
    std::string m_lastEventId;
    bool m_wasOpenOnThisLink = false;
    bool m_hadGap = false;
    std::chrono::milliseconds m_backoff{};
    std::chrono::steady_clock::time_point m_lastAttempt;
    QTimer m_retry{this};
};

} // namespace aik
