#pragma once

#include "remote/Conversation.h"
#include "services/relay/LastKnown.h"

#include <QTimer>

namespace aik {

/// The tools of one conversation: the server's if it answers in time, else the last known. A server may
/// offer each AI app other tools, so they are not shared.
class ToolSource : public QObject {
    Q_OBJECT

public:
    /// How long an AI app waits for a slow server before it gets what was last known, or nothing.
    static std::chrono::seconds patience(bool hasFallback);

    ToolSource(ConversationPtr conversation, LastKnown& lastKnown, CatalogTerms terms);

    /// From memory, unless that is out of date.
    void catalog(std::function<void(CatalogPtr)> done);
    /// Listing tools always asks the server, and so does a call of one that we have not seen.
    void expect(const Message& request);
    void outdateIfOlderThan(std::chrono::seconds age);

private:
    void fetch();
    void take(RemoteReply reply);
    void fallBack(Error problem);
    void tellWaiting();

    ConversationPtr m_conversation;
    LastKnown& m_lastKnown;
    CatalogTerms m_terms;
    RawObject m_listParams;
    std::shared_ptr<const RelayCatalog> m_catalog;
    std::size_t m_descriptionHash = 0;
    std::chrono::steady_clock::time_point m_asked;
    bool m_isOutdated = true;
    bool m_isFetching = false;
    std::vector<std::function<void(CatalogPtr)>> m_waiting;
    QTimer m_patience{this};
};

} // namespace aik
