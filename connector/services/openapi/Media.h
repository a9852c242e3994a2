#pragma once

#include "services/openapi/ApiDocument.h"
#include "services/openapi/References.h"

/// What an operation takes and gives, in the same terms for OpenAPI 3 and Swagger 2. Throws Failure where
/// that is nothing a tool call can carry.
namespace aik {

struct RequestBody {
    Operation::BodyFormat format = Operation::BodyFormat::None;
    std::string contentType;
    bool isRequired = false;
    const Json* holder = nullptr; ///< Has the `schema`. Null where Swagger 2 lists form fields instead.
    std::string description;
};

RequestBody requestBodyOf(References& references, const Json& operation,
                          const std::vector<const Json*>& parameters);

/// Sets what the endpoint accepts, and its response example.
void readResponses(References& references, const Json& operation, Endpoint& endpoint);

} // namespace aik
