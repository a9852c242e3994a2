#pragma once

#include "base/Json.h"

#include <optional>

/// Both leave out what a validator would fail to compile: references that lead nowhere or outside, keywords
/// of the wrong type, and patterns in another language's syntax.
namespace aik {

/// With a plain object at the root, as models' APIs demand. Nothing where it describes no object.
std::optional<Json> repairedInputSchema(const Json& schema);

Json repairedOutputSchema(const Json& schema);

} // namespace aik
