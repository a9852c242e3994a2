#include "services/openapi/OpenApiService.h"

#include "base/Threads.h"
#include "protocol/LongIntegers.h"
#include "services/openapi/ApiCall.h"
#include "services/openapi/ApiProbe.h"
#include "services/openapi/ApiReply.h"
#include "services/openapi/ArgumentRepair.h"
#include "services/openapi/Explorer.h"
#include "store/Workspace.h"

#include <QPointer>

namespace aik {
namespace {

/// Checking and cutting more than this would keep other calls waiting.
constexpr std::size_t largestBodyOnThisThread = 256 * limits::kibibyte;
constexpr std::chrono::seconds longestProbe{10};

} // namespace

OpenApiService::OpenApiService(ServiceDefinition definition, ServiceContext context)
    : m_definition(std::move(definition))
    , m_context(std::move(context))
    , m_mode(std::get<OpenApiSource>(m_definition.source).mode)
{
}

void OpenApiService::whenLoaded(Callback<> done)
{
    if (m_surface)
        return done({});
    m_waitingForSurface.push_back(std::move(done));
    if (m_waitingForSurface.size() > 1)
        return;
    auto stored = m_context.document(m_definition.name, openApiDocumentName);
    if (!stored)
        return finishLoading(stored.error());
    if (!*stored)
        return finishLoading(Error{"document_missing",
                                   Text::tr("The service's OpenAPI document is not stored."),
                                   Text::tr("Refresh the service.")});
    runInPool<SurfacePtr>(
        this,
        [text = std::move(**stored), definition = m_definition] {
            return attempt([&]() -> SurfacePtr {
                return std::make_shared<ApiSurface>(importOpenApi(text, definition.keyStyle).orThrow(),
                                                    definition);
            });
        },
        [this](Result<SurfacePtr> loaded) { finishLoading(std::move(loaded)); });
}

void OpenApiService::finishLoading(Result<SurfacePtr> loaded)
{
    if (loaded) {
        m_surface = *loaded;
        UpstreamOptions options = UpstreamOptions::of(m_definition);
        options.keyStyle = m_surface->document().keyStyle;
        options.mayRedirectTo = [this](std::string_view target) {
            return m_surface->choice().mayReach(target);
        };
        m_upstream = std::make_unique<Upstream>(m_context.http, options, m_context.keys, m_context.observe);
    }
    for (const auto& waiting : std::exchange(m_waitingForSurface, {}))
        waiting(loaded ? Result<>() : loaded.error());
}

void OpenApiService::catalog(const Caller& /*caller*/, std::function<void(CatalogPtr)> done)
{
    if (m_surface)
        return done(m_surface->catalog());
    whenLoaded([this, done = std::move(done)](Result<> loaded) {
        if (loaded)
            return done(m_surface->catalog());
        const auto empty = std::make_shared<Catalog>();
        empty->problem = loaded.error();
        done(empty);
    });
}

void OpenApiService::normalise(const Tool& tool, Json& arguments) const
{
    if (m_mode == OpenApiMode::Explore)
        repairApiCall(*m_surface, arguments);
    else
        repairArguments(m_surface->endpointOf(tool).inputSchema, arguments);
}

Result<Intent> OpenApiService::intentOf(const Tool& tool, const Json& arguments) const
{
    if (m_mode == OpenApiMode::Tools) {
        const auto allowed = m_surface->checkDestination(m_surface->endpointOf(tool), arguments);
        return allowed ? Result<Intent>(tool.intent) : allowed.error();
    }
    if (tool.name != apiCallTool)
        return tool.intent;
    const auto call = resolveApiCall(*m_surface, arguments);
    return call ? Result<Intent>(ApiSurface::intentOf(*call->endpoint)) : call.error();
}

void OpenApiService::callTool(const Tool& tool, const ExchangePtr& exchange)
{
    const std::optional<Json> exact = withLongIntegers(exchange->arguments(), exchange->request());
    const Json& arguments = exact ? *exact : exchange->arguments();
    // The path was judged with the rounded number in it.
    if (exact) {
        if (const auto judged = intentOf(tool, arguments); !judged)
            return exchange->finish(Reply::toolError(judged.error(), 400));
    }
    if (m_mode == OpenApiMode::Tools) {
        const Endpoint& endpoint = m_surface->endpointOf(tool);
        return send(endpoint,
                    buildRequest(endpoint.operation, arguments, m_surface->choice().basePathOf(endpoint)),
                    exchange);
    }
    if (tool.name == listEndpointsTool)
        return exchange->finish(listEndpoints(*m_surface, exchange->arguments(), m_definition.resultLimit));
    if (tool.name == describeEndpointTool)
        return exchange->finish(describeEndpoint(*m_surface, arguments, m_definition.resultLimit));
    const auto call = resolveApiCall(*m_surface, arguments);
    if (!call)
        return exchange->finish(Reply::toolError(call.error(), 400));
    send(*call->endpoint,
         buildRequest(call->operation, call->arguments, m_surface->choice().basePathOf(*call->endpoint)),
         exchange);
}

void OpenApiService::send(const Endpoint& endpoint, Result<HttpRequest> request, const ExchangePtr& exchange)
{
    if (!request)
        return exchange->finish(Reply::toolError(request.error(), 400));
    request->serviceKey = exchange->caller().serviceKey;
    request->isWrite = exchange->isWrite();
    const CallHandle call =
        m_upstream->send(std::move(*request), [this, &endpoint, exchange](Result<HttpResponse> response) {
            answer(endpoint, std::move(response), exchange);
        });
    exchange->onCancel([call] { call.cancel(); });
}

void OpenApiService::answer(const Endpoint& endpoint, Result<HttpResponse> response,
                            const ExchangePtr& exchange)
{
    if (!response) {
        Reply reply = Reply::toolError(response.error(), 0);
        if (response.error().code == "outcome_unknown")
            reply.outcome = Outcome::Unknown;
        return exchange->finish(std::move(reply));
    }
    if (response->body.size() <= largestBodyOnThisThread)
        return exchange->finish(replyFor(*response, endpoint.operation, m_mode, m_definition.resultLimit));
    runInPool<Reply>(
        this,
        [large = std::make_shared<HttpResponse>(std::move(*response)), operation = endpoint.operation,
         mode = m_mode,
         limit = m_definition.resultLimit] { return replyFor(*large, operation, mode, limit); },
        [exchange](Result<Reply> reply) { exchange->finish(std::move(*reply)); });
}

void OpenApiService::probe(const std::string& serviceKey, Callback<Text> done)
{
    whenLoaded([this, serviceKey, done = std::move(done)](Result<> loaded) {
        if (!loaded)
            return done(loaded.error());
        m_context.keys(
            serviceKey, [self = QPointer(this), serviceKey, done](Result<std::optional<PinnedKey>> key) {
                if (!self)
                    return;
                if (const auto sent = key ? self->sendProbe(serviceKey, key->has_value(), done) : key.error();
                    !sent)
                    done(sent.error());
            });
    });
}

Result<> OpenApiService::sendProbe(const std::string& serviceKey, bool hasKey, const Callback<Text>& done)
{
    return attempt([&] {
        const SettingsPtr settings = m_context.workspace.settings().current().orThrow();
        const auto saved = settings->service(m_definition.name);
        const Endpoint* endpoint = endpointToProbe(*m_surface, saved ? (*saved)->rules : ServiceRules());
        HttpRequest request{.method = "HEAD", .target = Upstream::targetOf(m_upstream->address())};
        if (endpoint != nullptr) {
            request =
                buildRequest(endpoint->operation, Json::object(), m_surface->choice().basePathOf(*endpoint))
                    .orThrow();
            request.serviceKey = serviceKey;
        }
        request.acceptsRedirect = endpoint == nullptr;
        request.timeout = std::min(m_definition.timeout, longestProbe);
        m_upstream->send(std::move(request), [endpoint, hasKey, done](Result<HttpResponse> response) {
            done(response ? probeFinding(endpoint, *response, hasKey) : response.error());
        });
    });
}

} // namespace aik
