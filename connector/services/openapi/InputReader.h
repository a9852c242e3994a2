#pragma once

#include "services/openapi/Media.h"

namespace aik {

/// Reads an operation's parameters and body into the endpoint's operation, input schema and request example.
/// The schema is cut to about `schemaBytes`, deepest members first. Throws Failure.
///
/// A body's members become arguments of their own where it is a plain object whose names clash with no
/// parameter; otherwise the body is the argument `body`.
void readInputs(References& references, const Json& pathItem, const Json& operation, const KeyStyle& keyStyle,
                std::size_t schemaBytes, Endpoint& endpoint);

} // namespace aik
