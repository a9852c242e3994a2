#include "net/Upstream.h"

#include "base/Origin.h"
#include "base/Threads.h"
#include "net/UpstreamCall.h"

#include <QFile>
#include <QNetworkProxyFactory>

namespace aik {
namespace {

/// A laptop changes networks while the connector runs.
constexpr std::chrono::minutes proxyLifetime{1};

/// May block: the system can have a script to fetch and run.
Passage throughSystemProxy(Passage passage, const QUrl& address)
{
    const QNetworkProxy proxy =
        QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(address)).value(0);
    QUrl url;
    if (!proxy.hostName().isEmpty()) {
        url.setHost(proxy.hostName());
        url.setPort(proxy.port());
        passage.proxyName = url.authority().toStdString();
        url.setScheme(proxy.type() == QNetworkProxy::Socks5Proxy ? "socks5h" : "http");
        if (!proxy.user().isEmpty()) {
            url.setUserName(proxy.user());
            url.setPassword(proxy.password());
        }
    } else {
        passage.proxyName.clear();
    }
    passage.proxyUrl = url.toEncoded().toStdString();
    return passage;
}

} // namespace

UpstreamOptions UpstreamOptions::of(const ServiceDefinition& definition)
{
    return {addressOf(definition.source), definition.caFile, definition.timeout,
            definition.keyStyle.value_or(KeyStyle())};
}

CallHandle::CallHandle(std::weak_ptr<UpstreamCall> call)
    : m_call(std::move(call))
{
}

void CallHandle::cancel() const
{
    if (const auto call = m_call.lock())
        call->cancel();
}

void CallHandle::restartClock(std::optional<std::chrono::milliseconds> span) const
{
    if (const auto call = m_call.lock())
        call->restartClock(span);
}

Upstream::Upstream(HttpClient& client, UpstreamOptions options, KeySource keys,
                   std::function<void(ServiceHealth)> observe)
    : m_client(client)
    , m_options(std::move(options))
    , m_keys(std::move(keys))
    , m_observe(std::move(observe))
    , m_isLoopback(isLoopback(m_options.address))
    , m_passage(std::make_shared<Passage>(Passage{originOf(m_options.address),
                                                  m_options.address.host().toStdString(),
                                                  QFile::encodeName(m_options.caFile).toStdString()}))
    , m_isProxyKnown(m_isLoopback)
{
}

Upstream::~Upstream()
{
    for (const auto& call : std::exchange(m_calls, {}))
        call->cancel();
}

std::string Upstream::targetOf(const QUrl& url)
{
    const QString path = url.path(QUrl::FullyEncoded);
    return ((path.isEmpty() ? "/" : path) + (url.hasQuery() ? "?" + url.query(QUrl::FullyEncoded) : ""))
        .toStdString();
}

CallHandle Upstream::send(HttpRequest request, Callback<HttpResponse> done)
{
    return stream(std::move(request), {.done = std::move(done)});
}

CallHandle Upstream::stream(HttpRequest request, StreamHandler handler)
{
    request.timeout = request.timeout.value_or(m_options.timeout);
    const auto call = std::make_shared<UpstreamCall>(*this, std::move(request), std::move(handler));
    m_calls.insert(call);
    withPassage(call);
    return CallHandle(call);
}

void Upstream::withPassage(const std::shared_ptr<UpstreamCall>& call)
{
    if (!m_isLoopback
        && (!m_proxyLookedUp || std::chrono::steady_clock::now() - *m_proxyLookedUp > proxyLifetime))
        lookUpProxy();
    if (m_isProxyKnown)
        call->begin();
    else
        m_waitingForProxy.push_back(call);
}

void Upstream::lookUpProxy()
{
    m_proxyLookedUp = std::chrono::steady_clock::now();
    runInPool<Passage>(
        this, [passage = *m_passage, url = m_options.address] { return throughSystemProxy(passage, url); },
        [this](Result<Passage> passage) {
            m_passage = std::make_shared<Passage>(std::move(*passage));
            m_isProxyKnown = true;
            for (const auto& waiting : std::exchange(m_waitingForProxy, {})) {
                if (const auto call = waiting.lock())
                    call->begin();
            }
        });
}

bool isFramingHeader(std::string_view name)
{
    constexpr auto framing = names("Host", "Content-Length", "Transfer-Encoding", "Connection", "Upgrade",
                                   "Expect", "Proxy-Authorization");
    return std::any_of(framing.begin(), framing.end(),
                       [&](std::string_view each) { return equalsIgnoringCase(each, name); });
}

Result<> checkKeyMayTravel(const QUrl& address)
{
    if (address.scheme() == u"https" || isLoopback(address))
        return {};
    return Error{"key_needs_https",
                 Text::tr("A key is not sent to %1, because plain http would let others read it.")
                     .arg(originOf(address)),
                 Text::tr("Use the service's https address.")};
}

} // namespace aik
