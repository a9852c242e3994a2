#pragma once

#include "services/openapi/Operation.h"

/// Writes values in OpenAPI's parameter styles.
namespace aik {

/// A string as it is; anything else as JSON, with a whole number in plain digits.
std::string scalarText(const Json& value);

std::string inPathStyle(const Parameter& parameter, const Json& value);
std::string inHeaderStyle(const Parameter& parameter, const Json& value);
/// Adds `name=value` pairs to a query, form or cookie list. Null adds none.
void appendInQueryStyle(std::string& pairs, const Parameter& parameter, const Json& value,
                        std::string_view separator = "&");

} // namespace aik
