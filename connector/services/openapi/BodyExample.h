#pragma once

#include "services/openapi/References.h"

namespace aik {

enum class ExampleUse { Request, Response };

/// A small example of a body, as JSON: the document's own, or else one made up from the schema. Empty where
/// there is nothing to go by. `holder` has the `schema`: a media type object, or a Swagger 2 response or
/// body parameter.
std::string exampleOf(References& references, const Json& holder, ExampleUse use);

} // namespace aik
