#include "launcher/Launcher.h"

#include "base/Origin.h"
#include "launcher/LocalConnector.h"
#include "launcher/StandardStreams.h"
#include "launcher/StdioServer.h"
#include "store/Settings.h"

#include <QCoreApplication>

#include <cstdio>

namespace aik {
namespace {

using namespace std::chrono_literals;

/// The connector keeps each service's own time limit, and a person may take a while to approve.
constexpr std::chrono::milliseconds connectorCallTimeout = 24h;
/// For the requests that are still running when stdin closes.
constexpr auto timeToDrain = 20s;
constexpr auto timeToSayGoodbye = 1s;

Result<Secret> consumerKey()
{
    const QByteArray pasted = qgetenv(consumerKeyVariable);
    auto key = Secret::fromPasted(pasted.toStdString());
    if (key)
        return key;
    return Error{"consumer_key_missing", Text::tr("AI_CONSUMER_KEY does not hold a key."),
                 Text::tr("Set it in the “env” part of this server's entry in the AI app's config."),
                 pasted.isEmpty() ? "" : key.error().summary.english()};
}

Error inLauncherTerms(Error problem, bool isLocal)
{
    if (problem.code == "key_rejected") {
        problem.summary = Text::tr("The key in AI_CONSUMER_KEY was rejected.");
        problem.fix = isLocal
                          ? Text::tr("Connect this AI app again in AIK Connector, then restart the AI app.")
                          : Text::tr("Put a valid key into the AI app's config, then restart the AI app.");
    }
    std::fprintf(stderr, "aik stdio: %s\n", problem.english().c_str());
    return problem;
}

/// Where the launcher's requests go.
class LaunchTarget {
public:
    explicit LaunchTarget(std::optional<QUrl> url)
        : m_url(std::move(url))
    {
    }

    void locate(RemoteServer::Need need, const Callback<Upstream*>& done)
    {
        if (!m_key)
            return done(m_key.error());
        if (m_url)
            return done(upstreamAt(0));
        if (!m_connector)
            m_connector.emplace();
        m_connector->locate(need, [this, done](Result<std::uint16_t> port) {
            port ? done(upstreamAt(*port)) : done(port.error());
        });
    }

private:
    Upstream* upstreamAt(std::uint16_t port)
    {
        std::unique_ptr<Upstream>& upstream = m_upstreamByPort[port];
        if (!upstream) {
            const QUrl address = m_url.value_or(QUrl(toQString(endpointUrl(port))));

            upstream = std::make_unique<Upstream>(m_http, UpstreamOptions{address},
                                                  onlyKey(PinnedKey{*m_key, originOf(address)}));
        }
        return upstream.get();
    }

    std::optional<QUrl> m_url;
    Result<Secret> m_key = consumerKey();
    std::optional<LocalConnector> m_connector;
    HttpClient m_http;
    std::map<std::uint16_t, std::unique_ptr<Upstream>> m_upstreamByPort;
};

} // namespace

void runLauncher(const std::optional<QUrl>& url)
{
    LaunchTarget target(url);
    RemoteServer server(
        [&](RemoteServer::Need need, const Callback<Upstream*>& done) { target.locate(need, done); },
        defaultKeyLabel, url ? limits::defaultUpstreamCall : connectorCallTimeout);
    StandardStreams streams;
    StdioServer stdio(
        server, [&](std::string line) { streams.writeLine(std::move(line)); },
        [&](Error problem) { return inLauncherTerms(std::move(problem), !url); });

    const auto quit = [] { QCoreApplication::exit(); };
    QTimer outputCheck;
    QObject::connect(&outputCheck, &QTimer::timeout, [&] {
        if (!StandardStreams::isOutputOpen())
            quit();
    });
    outputCheck.start(2s);
    QObject::connect(&streams, &StandardStreams::outputClosed, quit);
    QObject::connect(&stdio, &StdioServer::drained, quit);
    QObject::connect(&stdio, &StdioServer::idle, [&] { QTimer::singleShot(timeToSayGoodbye, &stdio, quit); });
    QObject::connect(&streams, &StandardStreams::received, [&](const QByteArray& bytes) {
        stdio.feed({bytes.data(), static_cast<std::size_t>(bytes.size())});
    });
    QObject::connect(&streams, &StandardStreams::inputClosed, [&] {
        outputCheck.start(100ms);
        QTimer::singleShot(timeToDrain, &stdio, &StdioServer::abandon);
        stdio.drain();
    });
    QCoreApplication::exec();
}

} // namespace aik
