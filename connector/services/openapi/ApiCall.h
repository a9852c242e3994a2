#pragma once

#include "services/openapi/ApiSurface.h"

namespace aik {

/// An `api_call` in the terms of its endpoint. The request is built from the document's own spelling of
/// the route, so what is judged is what is sent.
struct ApiCall {
    const Endpoint* endpoint;
    /// The endpoint's, with the query parameters and body that the document does not mention.
    Operation operation;
    Json arguments = Json::object();
};

/// The offered endpoint for a path, filled in or with its `{names}`. Fails with `path_invalid`,
/// `path_blocked`, `route_unknown` or `route_not_offered`.
Result<RouteTable::Match> findEndpoint(const ApiSurface& surface, const std::string& method,
                                       std::string_view path);

/// Gives the method in capitals, moves a query out of the path, and parses a body that came as a string.
void repairApiCall(const ApiSurface& surface, Json& arguments);

Result<ApiCall> resolveApiCall(const ApiSurface& surface, const Json& arguments);

/// Null where the endpoint takes no body.
Json bodySchemaOf(const Endpoint& endpoint);

} // namespace aik
