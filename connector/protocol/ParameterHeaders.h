#pragma once

#include "base/Headers.h"
#include "protocol/JsonRpc.h"

/// Arguments that a modern tool's schema marks with `x-mcp-header`, which travel as headers too.
namespace aik {

inline constexpr std::string_view parameterHeaderPrefix = "Mcp-Param-";

/// Whether each mark is a unique HTTP token, on a string, integer or boolean reached through `properties`
/// alone.
bool hasValidHeaderMarks(const Json& inputSchema);

Headers parameterHeadersOf(const Json& inputSchema, const Json& arguments);

/// The error for a marked header that `sent` lacks, has without its argument, or gives another value.
std::optional<RpcError> mismatchOfParameterHeaders(const Json& inputSchema, const Json& arguments,
                                                   const Headers& sent);

/// The `Mcp-Param-*` headers among `headers`.
Headers parameterHeadersIn(const Headers& headers);

} // namespace aik
