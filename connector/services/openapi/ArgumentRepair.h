#pragma once

#include "base/Json.h"

/// Mends what models often get wrong, where only one reading fits the schema.
namespace aik {

/// Parses a string where a string is not valid, and spells out a whole number where only a string is.
void repairValue(const Json& schema, Json& value);

/// repairValue() for each argument. A null that an optional argument cannot be is dropped.
void repairArguments(const Json& inputSchema, Json& arguments);

} // namespace aik
