#include "gateway/ServiceFactory.h"

#include "services/docs/folder/FolderService.h"
#include "services/docs/site/SiteService.h"
#include "services/openapi/OpenApiService.h"
#include "services/relay/RelayService.h"

namespace aik {

std::unique_ptr<Service> makeService(const ServiceDefinition& definition, ServiceContext context)
{
    if (std::holds_alternative<OpenApiSource>(definition.source))
        return std::make_unique<OpenApiService>(definition, std::move(context));
    if (std::holds_alternative<McpSource>(definition.source))
        return std::make_unique<RelayService>(definition, std::move(context));
    if (std::holds_alternative<DocsSiteSource>(definition.source))
        return std::make_unique<SiteService>(definition, std::move(context));
    return std::make_unique<FolderService>(definition, std::move(context));
}

} // namespace aik
