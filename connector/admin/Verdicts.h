#pragma once

#include "services/openapi/ApiDocument.h"
#include "store/Workspace.h"

/// The operator's own word on whether a tool or a route writes.
namespace aik {

/// A typed method and path, spelled as the gateway will look it up. With an `api`, it fails with
/// `route_unknown` where that has no such route.
Result<std::string> spelledRoute(std::string_view typedRoute, const ApiDocument* api);

/// `subject` is a tool's name, or a route as typed. No `verdict` leaves it to the service.
Result<> setVerdict(Workspace& workspace, const std::string& service, const std::string& subject,
                    std::optional<Effect> verdict);

} // namespace aik
