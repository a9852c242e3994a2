#pragma once

#include "services/Catalog.h"
#include "services/openapi/OperationChoice.h"
#include "services/openapi/RouteTable.h"

namespace aik {

/// What a service makes of its document: the endpoints left by its tags and blocked paths, and the tools
/// for them. It does not change, so it can be built on the pool and shared.
class ApiSurface {
public:
    /// `definition` must have an OpenApiSource.
    ApiSurface(ApiDocument document, const ServiceDefinition& definition);
    Q_DISABLE_COPY_MOVE(ApiSurface)

    const ApiDocument& document() const { return m_document; }
    const OperationChoice& choice() const { return m_choice; }
    const RouteTable& routes() const { return m_routes; }
    const CatalogPtr& catalog() const { return m_catalog; }
    /// In tools mode.
    const Endpoint& endpointOf(const Tool& tool) const { return *m_endpointsByTool.at(tool.name); }
    /// Empty where the endpoint has no tool of its own.
    std::string toolNameOf(const Endpoint& endpoint) const;

    /// Refuses arguments that lead to a blocked path or onto another endpoint's route.
    Result<> checkDestination(const Endpoint& endpoint, const Json& arguments) const;

    static Intent intentOf(const Endpoint& endpoint);

private:
    const std::vector<Endpoint>& chosenEndpoints();
    void addTools(Catalog& catalog, const std::string& service);

    ApiDocument m_document;
    OperationChoice m_choice;
    RouteTable m_routes;
    std::unordered_map<std::string, const Endpoint*> m_endpointsByTool;
    std::vector<std::string> m_toolNames; ///< In the order of the endpoints.
    CatalogPtr m_catalog;
};

} // namespace aik
