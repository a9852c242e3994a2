#include "services/relay/RelayService.h"

#include "base/Origin.h"
#include "base/Strings.h"
#include "protocol/Handshake.h"
#include "services/relay/RelayProbe.h"
#include "store/Workspace.h"

namespace aik {
namespace {

/// Many AI apps never end a session. Past this many for one key, the longest unused is ended.
constexpr std::size_t mostSessionsOfAKey = 64;
/// The operator looks at the tools to see what is true now.
constexpr std::chrono::seconds operatorCatalogLifetime{5};

} // namespace

RelayService::AppKey RelayService::AppKey::of(const Caller& caller)
{
    return {caller.grantId, caller.serviceKey, aik::isModern(caller.revision), caller.sessionId};
}

RelayService::RelayService(ServiceDefinition definition, ServiceContext context)
    : m_definition(std::move(definition))
    , m_settings(context.workspace.settings())
    , m_preset(Preset::of(std::get<McpSource>(m_definition.source)))
    , m_tasks(context.tasks ? std::move(context.tasks) : std::make_shared<TaskLedger>())
    , m_health(m_preset, std::move(context.observe))
    , m_upstream(context.http, UpstreamOptions::of(m_definition), std::move(context.keys),
                 [this](ServiceHealth seen) { m_health.noteResponse(std::move(seen)); })
{
    if (m_preset != nullptr && m_preset->routes)
        m_routes.emplace(*m_preset->routes, m_definition.blockedPaths);
}

RelayService::Keyed& RelayService::keyed(const std::string& label)
{
    std::unique_ptr<Keyed>& found = m_keyed[label];
    if (!found) {
        const auto locate = [this](RemoteServer::Need, const Callback<Upstream*>& done) {
            done(&m_upstream);
        };
        // NOLINTNEXTLINE(modernize-make-unique): Clang 14 cannot make an aggregate that way
        found.reset(new Keyed{{locate, label, m_definition.timeout},
                              {m_settings, m_definition, label},
                              m_tasks->owners[{originOf(m_upstream.address()), label}]});
        found->server.review = [this, label](std::string_view method, RemoteReply& reply) {
            m_health.review(label, method, reply);
        };
    }
    return *found;
}

RelayService::AppPtr RelayService::newApp(const Caller& caller, Revision revision, RawObject introduction)
{
    Keyed& remote = keyed(caller.serviceKey);
    return std::make_shared<RelayedApp>(
        std::make_shared<Conversation>(remote.server, revision, std::move(introduction)), remote.lastKnown,
        remote.tasks, CatalogTerms{m_definition.name, m_preset, isModern(revision)});
}

RelayService::AppPtr RelayService::appOf(const Caller& caller)
{
    AppKey key = AppKey::of(caller);
    // A request whose session ended while it waited, as for approval, goes on without.
    if (!key.sessionId.empty() && !m_apps.contains(key))
        key.sessionId.clear();
    AppPtr& app = m_apps[key];
    if (!app)
        app = newApp(caller, caller.revision, {});
    app->lastUsed = std::chrono::steady_clock::now();
    return app;
}

void RelayService::greet(const ExchangePtr& exchange)
{
    const Caller& caller = exchange->caller();
    Revision revision = caller.revision;
    AppPtr app;
    if (isModern(revision)) {
        app = appOf(caller);
    } else {
        const auto agreed = agreedRevision(exchange->request().params);
        if (const auto* error = std::get_if<RpcError>(&agreed))
            return exchange->finish(Reply::from(*error));
        revision = std::get<Revision>(agreed);
        RawObject introduction = rawParamsOf(exchange->request());
        introduction.erase("protocolVersion");
        app = newApp(caller, revision, std::move(introduction));
    }
    // Whichever comes first answers: the server, or the end of our patience.
    const auto pending = std::make_shared<std::function<void()>>(
        [this, exchange, app, revision] { exchange->finish(greeting(exchange->caller(), app, revision)); });
    const auto answer = [pending] {
        if (*pending)
            std::exchange(*pending, nullptr)();
    };
    app->conversation().open([answer](const RemoteReply&) { answer(); });
    if (*pending)
        QTimer::singleShot(
            ToolSource::patience(keyed(caller.serviceKey).lastKnown.read(isModern(revision)).has_value()),
            this, answer);
}

Reply RelayService::greeting(const Caller& caller, const AppPtr& app, Revision revision)
{
    const Conversation& conversation = app->conversation();
    RawObject result = conversation.greeting();
    if (!conversation.isOpen()) {
        const auto known = keyed(caller.serviceKey).lastKnown.read(isModern(revision));
        result =
            known ? known->greeting
                  : RawObject::from({{"capabilities", {{"tools", {{"listChanged", !isModern(revision)}}}}}});
    }
    result.set("capabilities", dumpJson(relayedCapabilities(result)));
    if (isModern(revision)) {
        result.set("supportedVersions", dumpJson(supportedRevisions()));
        return {std::move(result)};
    }
    const Json version = parsedMember(result, "protocolVersion");
    const auto spoken = version.is_string() ? enumNamed<Revision>(version.get<std::string>()) : std::nullopt;
    result.set("protocolVersion", quoteJson(nameOf(std::min(revision, spoken.value_or(revision)))));
    if (result.find("serverInfo") == nullptr)
        result.set("serverInfo", dumpJson(ownImplementation()));

    Reply reply{std::move(result)};
    const auto link = conversation.legacyLink();
    // A server that is down may turn out to have sessions.
    if (!conversation.isOpen() || (link && link->hasSession())) {
        makeRoomForSession(caller.grantId);
        reply.sessionId = randomHex(16);
    }
    m_apps[{caller.grantId, caller.serviceKey, false, reply.sessionId}] = app;
    return reply;
}

void RelayService::makeRoomForSession(const std::string& grantId)
{
    std::vector<decltype(m_apps)::iterator> sessions;
    for (auto each = m_apps.lower_bound({grantId}); each != m_apps.end() && each->first.grantId == grantId;
         ++each) {
        if (!each->first.sessionId.empty())
            sessions.push_back(each);
    }
    if (sessions.size() < mostSessionsOfAKey)
        return;
    const auto idlest = std::ranges::min(
        sessions, {}, [](auto each) { return std::pair(each->second->isBusy(), each->second->lastUsed); });
    m_apps.extract(idlest).mapped()->close();
}

bool RelayService::hasSession(const Caller& caller)
{
    return !caller.sessionId.empty() && m_apps.contains(AppKey::of(caller));
}

void RelayService::endSession(const Caller& caller)
{
    if (hasSession(caller))
        m_apps.extract(AppKey::of(caller)).mapped()->close();
}

void RelayService::expect(const Caller& caller, const Message& request)
{
    appOf(caller)->tools().expect(request);
}

void RelayService::tell(const Caller& caller, const Message& message)
{
    appOf(caller)->tell(message);
}

std::function<void()> RelayService::listen(const Caller& caller, Listener listener)
{
    return appOf(caller)->listen(std::move(listener), !caller.sessionId.empty());
}

void RelayService::announceTools(const std::string& grantId)
{
    // An announcement can end a stream, and with it a session.
    std::vector<AppPtr> apps;
    for (auto each = m_apps.lower_bound({grantId}); each != m_apps.end() && each->first.grantId == grantId;
         ++each)
        apps.push_back(each->second);
    for (const AppPtr& app : apps)
        app->announceTools();
}

void RelayService::catalog(const Caller& caller, std::function<void(CatalogPtr)> done)
{
    const AppPtr app = appOf(caller);
    if (caller.via != Via::Mcp)
        app->tools().outdateIfOlderThan(operatorCatalogLifetime);
    app->tools().catalog([app, done = std::move(done)](CatalogPtr catalog) { done(std::move(catalog)); });
}

Result<Intent> RelayService::intentOf(const Tool& tool, const Json& arguments) const
{
    return tool.intentDependsOnArguments ? m_routes->intentOf(arguments) : tool.intent;
}

void RelayService::normalise(const Tool& tool, Json& arguments) const
{
    if (tool.intentDependsOnArguments)
        parseQuotedBody(arguments);
}

void RelayService::callTool(const Tool& tool, const ExchangePtr& exchange)
{
    appOf(exchange->caller())->callTool(tool, exchange);
}

void RelayService::serve(const ExchangePtr& exchange)
{
    appOf(exchange->caller())->serve(exchange);
}

RequestTerms RelayService::termsOf(const Message& request) const
{
    RequestTerms terms;
    if (m_preset == nullptr)
        return terms;
    for (const auto& [argument, tools] : m_preset->toolsBehindPromptArguments) {
        if (request.method == "prompts/get" && member(request.params, "arguments").contains(argument))
            terms.toolsBehind.insert(terms.toolsBehind.end(), tools.begin(), tools.end());
    }
    if (!request.method.starts_with("resources/"))
        return terms;
    const std::string_view uri = trimmed(stringMember(request.params, "uri"));
    for (const auto& [start, tools] : m_preset->toolsBehindResources) {
        if (uri.empty() || startsWithIgnoringCase(uri, start))
            terms.toolsBehind.insert(terms.toolsBehind.end(), tools.begin(), tools.end());
    }
    return terms;
}

void RelayService::probe(const std::string& serviceKey, Callback<Text> done)
{
    Keyed& remote = keyed(serviceKey);
    probeRemoteServer(remote.server, remote.lastKnown, {m_definition.name, m_preset}, done);
}

} // namespace aik
