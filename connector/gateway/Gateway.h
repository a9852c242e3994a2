#pragma once

#include "gateway/Authenticator.h"
#include "gateway/Dispatcher.h"
#include "gateway/Sessions.h"

namespace aik {

/// A request that is turned away before it becomes a call.
struct Refusal {
    Error problem;
    int status = 400;
    std::string grantId; ///< Empty where no key is known.
    std::string userAgent;
};

/// The one way to a service, for HTTP, the command line and the window alike: identify, authorise, call,
/// audit. Use it on the thread of its workspace only.
class Gateway : public QObject {
    Q_OBJECT

public:
    explicit Gateway(Workspace& workspace);

    /// Checks a key against the settings as they are now. A refusal is audited before `done` hears of it.
    void identify(std::string_view bearer, std::string_view userAgent,
                  std::function<void(std::variant<KeyHolder, Refusal>)> done);

    /// Audits the refusal. Anyone can repeat one, so like refusals share a row.
    void refuse(const Refusal& refusal, std::function<void()> done);

    /// Gives the function that cancels the request, which is safe to call at any time.
    std::function<void()> submit(Submission submission);

    /// A service's tools, unfiltered, as one of its service keys sees them; an empty label means the first.
    void offer(const std::string& service, const std::string& serviceKey, const Callback<Offer>& done);

    /// Service::probe() with a stored key.
    void probe(const std::string& service, const std::string& serviceKey, const Callback<Text>& done);
    /// Service::probe() with a key, or for a service, that is not saved. It leaves no trace.
    void tryOut(const ServiceDefinition& definition, const std::optional<PinnedKey>& key,
                const Callback<Text>& done, const Documents& documents = {});

    Workspace& workspace() const { return m_workspace; }
    ServiceRegistry& registry() { return m_registry; }
    Sessions& sessions() { return m_sessions; }
    Approvals& approvals() { return m_dispatcher.approvals(); }

private:
    Result<Standing> operatorStanding(const std::string& service);
    std::string clientOf(const Submission& submission);

    Workspace& m_workspace;
    AuditWriter m_audit;
    ServiceRegistry m_registry;
    Authenticator m_authenticator;
    Dispatcher m_dispatcher;
    Sessions m_sessions{m_registry};
    /// Legacy clients name themselves once, in the handshake. By grant id and user agent.
    std::map<std::pair<std::string, std::string>, std::string> m_declaredClients;
};

} // namespace aik
