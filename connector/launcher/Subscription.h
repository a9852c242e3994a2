#pragma once

#include "remote/Conversation.h"

namespace aik {

/// A modern AI app's `subscriptions/listen`. On stdio it cannot see a connection break, so this opens the
/// stream again, and then announces that the lists may have changed. Destroying it ends the stream.
class Subscription : public QObject {
    Q_OBJECT

public:
    /// `done` may destroy this object.
    Subscription(ConversationPtr conversation, RemoteRequest request, MessageSink sink, ReplyHandler done);
    ~Subscription() override;
    Q_DISABLE_COPY_MOVE(Subscription)

private:
    void open();
    void takeMessage(std::string_view text);
    void reopenLater();

    ConversationPtr m_conversation;
    RemoteRequest m_request;
    MessageSink m_sink;
    ReplyHandler m_done;
    RemoteCallPtr m_call;
    bool m_wasAcknowledged = false;
    std::chrono::milliseconds m_backoff{};
};

} // namespace aik
