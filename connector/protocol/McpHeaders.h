#pragma once

#include "base/Headers.h"
#include "protocol/JsonRpc.h"
#include "protocol/Revision.h"

#include <optional>
#include <variant>

/// What Streamable HTTP says of a message in its headers.
namespace aik {

namespace header {
inline constexpr const char* protocolVersion = "MCP-Protocol-Version";
inline constexpr const char* method = "Mcp-Method";
inline constexpr const char* name = "Mcp-Name";
inline constexpr const char* sessionId = "Mcp-Session-Id";
} // namespace header

RpcError mismatchOf(const std::string& headerName);

/// For Mcp-Name and Mcp-Param-*: wraps in `=?base64?…?=` what a header cannot carry as it is.
std::string encodeHeaderText(std::string_view text);
/// Nothing where the wrapping is broken, or missing around what is not ASCII.
std::optional<std::string> decodeHeaderText(std::string_view value);

/// The member of `params` that Mcp-Name repeats for this method, or null.
const char* headerNameMemberOf(std::string_view method);
/// What Mcp-Name must hold for this message, if its method needs one.
std::optional<std::string> headerNameOf(const Message& message);

/// The revision in a modern request's `_meta`, or what is wrong with that. Only HTTP has a `versionHeader`.
std::variant<Revision, RpcError> declaredRevisionOf(const Message& request,
                                                    std::optional<std::string_view> versionHeader = {});
/// The revision that the message speaks, or what is wrong with its version, its `_meta` or its headers.
std::variant<Revision, RpcError> revisionOf(const Message& message, const Headers& headers);

/// The HTTP status of a reply with this error. Legacy clients take any but 200 for a lost session.
int httpStatusOf(const RpcError& error, Revision revision);

} // namespace aik
