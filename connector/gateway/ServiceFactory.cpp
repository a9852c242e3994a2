#include "gateway/ServiceFactory.h"

#include "services/docs/folder/FolderService.h"
#include "services/openapi/OpenApiService.h"

namespace aik {
namespace {

/// Stands for a kind of service that this build cannot run.
class UnsupportedService : public Service {
public:
    void catalog(const Caller& /*caller*/, std::function<void(CatalogPtr)> done) override
    {
        auto catalog = std::make_shared<Catalog>();
        catalog->problem = m_problem;
        done(catalog);
    }
    void callTool(const Tool& /*tool*/, const ExchangePtr& exchange) override
    {
        exchange->finish(Reply::toolError(m_problem, 503));
    }
    void probe(const std::string& /*serviceKey*/, Callback<Text> done) override { done(m_problem); }

private:
    Error m_problem{"service_unsupported", Text::tr("This build cannot run this kind of service.")};
};

} // namespace

std::unique_ptr<Service> makeService(const ServiceDefinition& definition, ServiceContext context)
{
    if (std::holds_alternative<OpenApiSource>(definition.source))
        return std::make_unique<OpenApiService>(definition, std::move(context));
    if (addressOf(definition.source).isEmpty())
        return std::make_unique<FolderService>(definition, std::move(context));
    return std::make_unique<UnsupportedService>();
}

} // namespace aik
