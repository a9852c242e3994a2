#pragma once

#include "services/openapi/ApiDocument.h"
#include "services/openapi/References.h"

namespace aik {

/// Sets how the key is sent, from the security scheme that the document relies on most.
void readKeyStyle(References& references, ApiDocument& document);

/// Sets the endpoint's scopes, and whether it needs a key at all.
void readScopes(const Json& root, const Json& operation, Endpoint& endpoint);

} // namespace aik
