#pragma once

#include "protocol/Revision.h"
#include "remote/Link.h"

#include <map>

namespace aik {

/// A legacy session: its handshake, its id, and the requests that the server makes in it.
class LegacyLink : public Link, public std::enable_shared_from_this<LegacyLink> {
public:
    /// `introduction` is what a legacy AI app passed to `initialize`.
    LegacyLink(RemoteServer& server, Revision appRevision, RawObject introduction);

    void open(DeliveryHandler done) override;
    void send(const RemoteCallPtr& call, DeliveryHandler done) override;

    bool hasSession() const { return !m_sessionId.empty(); }
    /// Passes on a notification, or the response to a request that the server made on this link.
    void tell(const Message& message);
    /// Opens the GET stream. `plan` needs only `opened` and `done`.
    std::weak_ptr<Transmission> listen(Transmission::Plan plan, const std::string& lastEventId,
                                       MessageSink sink);
    void close(std::function<void()> done);

private:
    struct ProgressRoute {
        Json appToken;
        MessageSink sink;
        std::weak_ptr<Transmission> transmission;
    };

    HttpRequest httpRequest(std::string method, std::string body = {}) const;
    void post(std::string message, DeliveryHandler done = {});
    void postCancellation(const Json& id);
    void takeGreeting(Delivery delivery, const DeliveryHandler& done);
    std::string claimProgressToken(RawObject& params, const MessageSink& sink);
    void takeMessage(RawMessage message, Transmission& carrier, const MessageSink& sink);
    void takeProgress(RawMessage message, const MessageSink& sink);
    void takeRequest(const RawMessage& request, Transmission& carrier, const MessageSink& sink);

    RemoteServer& m_server;
    Revision m_appRevision;
    bool m_isBridge;
    RawObject m_introduction;
    std::string m_version;
    std::string m_sessionId;
    std::map<std::string, ProgressRoute> m_progressByToken;
    /// By id, the server's requests that the AI app has yet to answer, and the streams that they came on.
    std::multimap<std::string, std::weak_ptr<Transmission>> m_awaited;
};

} // namespace aik
