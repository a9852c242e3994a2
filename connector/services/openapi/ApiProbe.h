#pragma once

#include "services/openapi/ApiSurface.h"

namespace aik {

/// The GET that best tests a key at the least risk and cost: one that says who is calling, else the
/// plainest list. Null where every GET needs arguments or might act.
const Endpoint* endpointToProbe(const ApiSurface& surface, const ServiceRules& rules);

/// What the response to a probe shows. `endpoint` is null where the bare address was asked.
Result<Text> probeFinding(const Endpoint* endpoint, const HttpResponse& response, bool hasKey);

} // namespace aik
