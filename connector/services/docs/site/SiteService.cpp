#include "services/docs/site/SiteService.h"

#include "base/Threads.h"
#include "services/docs/site/SiteReplies.h"
#include "store/Workspace.h"

#include <QPointer>

namespace aik {

SiteService::SiteService(const ServiceDefinition& definition, const ServiceContext& context)
    : m_name(definition.name)
    , m_source(std::get<DocsSiteSource>(definition.source))
    , m_context(context)
    , m_blocker(definition.blockedPaths)
    , m_upstream(
          context.http,
          [&] {
              UpstreamOptions options = UpstreamOptions::of(definition);
              options.mayRedirectTo = [this](std::string_view target) {
                  return bool(checkNotBlocked(target));
              };
              return options;
          }(),
          context.keys, context.observe)
{
}

void SiteService::catalog(const Caller& /*caller*/, std::function<void(CatalogPtr)> done)
{
    withApi([this, done = std::move(done)] { done(m_catalog); });
}

void SiteService::withApi(std::function<void()> next)
{
    if (m_api) {
        next();
        return;
    }
    m_waitingForApi.push_back(std::move(next));
    if (m_waitingForApi.size() == 1)
        loadApi();
}

void SiteService::loadApi()
{
    using ApiPtr = std::shared_ptr<const SiteApi>;
    const Callback<ApiPtr> install = [this](Result<ApiPtr> api) {
        m_api = api ? *api : std::make_shared<SiteApi>(m_source.url, nullptr);
        auto offered = std::make_shared<Catalog>(m_api->catalog());
        if (!api)
            offered->problem = api.error();
        m_catalog = std::move(offered);
        for (const auto& next : std::exchange(m_waitingForApi, {}))
            next();
    };
    if (m_source.spec.isEmpty())
        return install(ApiPtr(std::make_shared<SiteApi>(m_source.url, nullptr)));

    auto stored = m_context.document(m_name, openApiDocumentName);
    if (!stored)
        return install(stored.error());
    if (!*stored)
        return install(
            Error{"document_missing",
                  Text::tr("The site's OpenAPI document is not loaded, so the usual routes are assumed."),
                  Text::tr("Refresh the service.")});
    runInPool<ApiPtr>(
        this,
        [text = std::move(**stored), url = m_source.url] {
            return attempt([&] {
                const ApiDocument spec = importOpenApi(text).orThrow();
                return ApiPtr(std::make_shared<SiteApi>(url, &spec));
            });
        },
        install);
}

Result<Intent> SiteService::intentOf(const Tool& tool, const Json& arguments) const
{
    const SiteRoute* route =
        m_blocker.isEmpty() ? nullptr : m_api->routeOfTool(enumNamed<DocsTool>(tool.name).value());
    if (route != nullptr) {
        if (const auto path = buildPath(route->operation, arguments)) {
            if (const auto allowed = checkNotBlocked(route->basePath + *path); !allowed)
                return allowed.error();
        }
    }
    return tool.intent;
}

Result<> SiteService::checkNotBlocked(std::string_view target) const
{
    if (m_blocker.isEmpty())
        return {};
    for (const std::string& base : m_api->basePaths()) {
        if (!target.starts_with(base + '/'))
            continue;
        if (auto allowed = m_blocker.check(target.substr(base.size())); !allowed)
            return allowed;
    }
    return {};
}

CallHandle SiteService::send(const SiteRoute& route, const Json& arguments, const std::string& serviceKey,
                             DocsCallback<std::string> done)
{
    auto request = buildRequest(route.operation, arguments, route.basePath);
    if (const Result<> allowed = request ? checkNotBlocked(request->target) : request.error(); !allowed) {
        done(DocsFailure{allowed.error(), allowed.error().code == "path_blocked" ? 403 : 422});
        return {};
    }
    request->target.append(request->target.find('?') == std::string::npos ? "?" : "&").append("via=mcp");
    request->serviceKey = serviceKey;
    return m_upstream.send(std::move(*request), [this, route, serviceKey, hasArguments = !arguments.empty(),
                                                 done = std::move(done)](Result<HttpResponse> response) {
        if (response && response->status == 401)
            m_caches.erase(serviceKey);
        done(bodyOfSiteReply(std::move(response), route, hasArguments));
    });
}

void SiteService::sendFor(const ExchangePtr& exchange, const SiteRoute& route, const Json& arguments,
                          DocsCallback<std::string> done)
{
    // Set first: `done` may run at once and send the next request of this exchange.
    const auto call = std::make_shared<CallHandle>();
    exchange->onCancel([call] { call->cancel(); });
    *call = send(route, arguments, exchange->caller().serviceKey, std::move(done));
}

void SiteService::runTool(DocsTool tool, const ExchangePtr& exchange, DocsCallback<std::string> done)
{
    if (const SiteRoute* route = m_api->routeOfTool(tool))
        sendFor(exchange, *route, exchange->arguments(), std::move(done));
    else
        composeBatch(exchange, std::move(done));
}

void SiteService::lookUp(DocsTool tool, const std::string& name, const ExchangePtr& exchange,
                         DocsCallback<std::string> done)
{
    const SiteRoute& route = m_api->readingRoute(tool);
    sendFor(exchange, route, argumentsNaming(route, tool, name), std::move(done));
}

void SiteService::withCache(const std::string& serviceKey,
                            std::function<void(std::shared_ptr<SiteCache>)> next)
{
    m_context.keys(serviceKey, [self = QPointer(this), serviceKey,
                                next = std::move(next)](Result<std::optional<PinnedKey>> key) {
        if (!self)
            return;
        // Without the key nothing may come from the cache, and the request will say what is wrong.
        const Secret secret = key && *key ? (*key)->secret : Secret();
        KeyCache& kept = self->m_caches[serviceKey];
        if (!key || !kept.cache || kept.key.reveal() != secret.reveal())
            kept = {secret, std::make_shared<SiteCache>()};
        next(kept.cache);
    });
}

void SiteService::readManifest(const ExchangePtr& exchange, DocsCallback<Manifest> done)
{
    withCache(exchange->caller().serviceKey, [this, exchange, done = std::move(done)](const auto& cache) {
        if (Manifest kept = cache->manifest())
            return done(std::move(kept));
        sendFor(exchange, m_api->readingRoute(DocsTool::ListDocs), Json::object(),
                [cache, done](const DocsAnswer<std::string>& body) {
                    DocsAnswer<Manifest> answer = manifestOf(body);
                    if (const auto* pages = std::get_if<Manifest>(&answer))
                        cache->keepManifest(*pages);
                    done(std::move(answer));
                });
    });
}

void SiteService::readPage(const std::string& slug, const ExchangePtr& exchange,
                           DocsCallback<std::string> done)
{
    withCache(
        exchange->caller().serviceKey, [this, slug, exchange, done = std::move(done)](const auto& cache) {
            if (const std::string* kept = cache->page(slug))
                return done(*kept);
            lookUp(DocsTool::GetDoc, slug, exchange, [cache, slug, done](DocsAnswer<std::string> answer) {
                if (const auto* page = std::get_if<std::string>(&answer))
                    cache->keepPage(slug, *page);
                done(std::move(answer));
            });
        });
}

void SiteService::readFullText(const ExchangePtr& exchange, DocsCallback<std::string> done)
{
    sendFor(exchange, m_api->fullText(), Json::object(), std::move(done));
}

void SiteService::probe(const std::string& serviceKey, Callback<Text> done)
{
    withApi([this, serviceKey, done = std::move(done)] {
        if (m_catalog->problem)
            return done(*m_catalog->problem);
        if (!m_mayHaveWhoami)
            return probeManifest(serviceKey, done);
        send(m_api->whoami(), Json::object(), serviceKey,
             [this, serviceKey, done](const DocsAnswer<std::string>& answer) {
                 const auto* failure = std::get_if<DocsFailure>(&answer);
                 if (failure != nullptr
                     && (failure->status == 0 || failure->status == 401 || failure->status == 429))
                     return done(failure->error);
                 if (const std::string label = failure != nullptr ? "" : keyLabelOf(std::get<0>(answer));
                     !label.empty())
                     return done(Text::tr("The site accepts the key, and knows it as “%1”.").arg(label));
                 m_mayHaveWhoami = failure != nullptr && failure->error.code == "service_failed";
                 probeManifest(serviceKey, done);
             });
    });
}

void SiteService::probeManifest(const std::string& serviceKey, Callback<Text> done)
{
    send(m_api->readingRoute(DocsTool::ListDocs), Json::object(), serviceKey,
         [done = std::move(done)](const DocsAnswer<std::string>& body) {
             const DocsAnswer<Manifest> answer = manifestOf(body);
             if (const auto* failure = std::get_if<DocsFailure>(&answer))
                 done(failure->error);
             else
                 done(Text::tr("The site answers. Pages: %1.").arg(std::get<Manifest>(answer)->size()));
         });
}

} // namespace aik
