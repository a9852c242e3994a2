#pragma once

#include "net/HttpClient.h"
#include "store/AuditRow.h"
#include "store/KeySource.h"
#include "store/ServiceConfig.h"

#include <QUrl>

#include <unordered_set>

namespace aik {

class UpstreamCall;
struct Passage;

struct UpstreamOptions {
    QUrl address;
    QString caFile; ///< Trusted as well as the system's authorities.
    std::chrono::milliseconds timeout = limits::defaultUpstreamCall;
    KeyStyle keyStyle;
    /// Can veto a redirect within the origin, by its path and query. May be empty.
    std::function<bool(std::string_view target)> mayRedirectTo;

    static UpstreamOptions of(const ServiceDefinition& definition);
};

/// A request under way. Copy it freely; once the request has ended it does nothing.
class CallHandle {
public:
    CallHandle() = default;
    explicit CallHandle(std::weak_ptr<UpstreamCall> call);

    /// Closes the connection. No callback runs after it.
    void cancel() const;
    /// Gives the request its whole time again, as when the service has reported progress, or else `span`.
    void restartClock(std::optional<std::chrono::milliseconds> span = {}) const;

private:
    std::weak_ptr<UpstreamCall> m_call;
};

/// One service's origin, and the only code that attaches a service key. Whatever comes back has that key
/// masked. Destroying it cancels its requests, so callbacks may refer to its owner.
///
/// Any HTTP status is a response; see problemOf(). Errors are those of the KeySource, and:
/// - before sending: `key_origin_changed`, `key_needs_https`, `request_malformed`
/// - on the way: `name_not_resolved`, `connection_refused`, `network_unreachable`, `timeout`,
///   `proxy_unreachable`, `proxy_refused`, `tls_failed`, `certificate_untrusted`, `certificate_expired`,
///   `certificate_wrong_host`, `ca_file_unreadable`
/// - afterwards: `connection_lost`, `reply_malformed`, `reply_too_large`, `outcome_unknown`,
///   `redirect_elsewhere` and `redirect_refused` (only 307 and 308 within the origin are followed)
class Upstream : public QObject {
    Q_OBJECT

public:
    /// `keys` and `observe` may be empty. Health is observed for requests that name a service key.
    Upstream(HttpClient& client, UpstreamOptions options, KeySource keys = {},
             std::function<void(ServiceHealth)> observe = {});
    ~Upstream() override;
    Q_DISABLE_COPY_MOVE(Upstream)

    /// The path and query of a URL, as HttpRequest::target takes them.
    static std::string targetOf(const QUrl& url);
    const QUrl& address() const { return m_options.address; }

    CallHandle send(HttpRequest request, Callback<HttpResponse> done);
    CallHandle stream(HttpRequest request, StreamHandler handler);

private:
    friend class UpstreamCall;

    void withPassage(const std::shared_ptr<UpstreamCall>& call);
    void lookUpProxy();

    HttpClient& m_client;
    UpstreamOptions m_options;
    KeySource m_keys;
    std::function<void(ServiceHealth)> m_observe;
    bool m_isLoopback;
    std::shared_ptr<const Passage> m_passage;
    std::optional<std::chrono::steady_clock::time_point> m_proxyLookedUp;
    bool m_isProxyKnown;
    std::vector<std::weak_ptr<UpstreamCall>> m_waitingForProxy;
    std::unordered_set<std::shared_ptr<UpstreamCall>> m_calls;
};

/// Whether a header is about the connection, so that no request may set it.
bool isFramingHeader(std::string_view name);

/// Whether a key may travel to that address: over https, or on this computer. Fails with `key_needs_https`.
Result<> checkKeyMayTravel(const QUrl& address);

} // namespace aik
