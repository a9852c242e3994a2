#pragma once

#include "services/Service.h"
#include "services/openapi/ApiSurface.h"

namespace aik {

/// A REST API as tools: one for each operation, or the three of explore mode. Its stored document is
/// imported on the pool when it is first needed, so it starts without the network.
class OpenApiService : public Service {
    Q_OBJECT

public:
    OpenApiService(ServiceDefinition definition, ServiceContext context);

    void catalog(const Caller& caller, std::function<void(CatalogPtr)> done) override;
    Result<Intent> intentOf(const Tool& tool, const Json& arguments) const override;
    void normalise(const Tool& tool, Json& arguments) const override;
    void callTool(const Tool& tool, const ExchangePtr& exchange) override;
    void probe(const std::string& serviceKey, Callback<Text> done) override;

private:
    using SurfacePtr = std::shared_ptr<const ApiSurface>;

    void whenLoaded(Callback<> done);
    void finishLoading(Result<SurfacePtr> loaded);
    Result<> sendProbe(const std::string& serviceKey, bool hasKey, const Callback<Text>& done);
    void send(const Endpoint& endpoint, Result<HttpRequest> request, const ExchangePtr& exchange);
    void answer(const Endpoint& endpoint, Result<HttpResponse> response, const ExchangePtr& exchange);

    ServiceDefinition m_definition;
    ServiceContext m_context;
    OpenApiMode m_mode;
    SurfacePtr m_surface;
    std::unique_ptr<Upstream> m_upstream;
    std::vector<Callback<>> m_waitingForSurface;
};

} // namespace aik
