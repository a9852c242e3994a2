#pragma once

#include "services/Reply.h"
#include "services/openapi/ApiSurface.h"

/// The tools of explore mode, which show a large API a page at a time.
namespace aik {

inline constexpr const char* listEndpointsTool = "list_endpoints";
inline constexpr const char* describeEndpointTool = "describe_endpoint";
inline constexpr const char* apiCallTool = "api_call";

void addExploreTools(Catalog& catalog, const ApiDocument& document);

/// Both keep within `limit` bytes.
Reply listEndpoints(const ApiSurface& surface, const Json& arguments, std::size_t limit);
Reply describeEndpoint(const ApiSurface& surface, const Json& arguments, std::size_t limit);

} // namespace aik
