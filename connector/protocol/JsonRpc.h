#pragma once

#include "base/Json.h"
#include "base/RawObject.h"

#include <string>
#include <variant>

namespace aik {

namespace rpc {
inline constexpr int parseError = -32700;
inline constexpr int invalidRequest = -32600;
inline constexpr int methodNotFound = -32601;
inline constexpr int invalidParams = -32602;
inline constexpr int internalError = -32603;
/// Legacy only. Services may always use it: a modern client gets invalidParams in its place.
inline constexpr int resourceNotFound = -32002;
inline constexpr int headerMismatch = -32020;
inline constexpr int missingCapability = -32021;
inline constexpr int unsupportedVersion = -32022;

// Our own codes lie outside the range that JSON-RPC and MCP reserve.
inline constexpr int refused = -31001;     ///< The connector will not do it.
inline constexpr int unavailable = -31002; ///< The connector or the service cannot do it now.
} // namespace rpc

struct RpcError {
    int code = rpc::internalError;
    std::string message;
    Json data; ///< Null for none.

    /// Carries the Error's stable code as `data.code`.
    static RpcError from(int code, const Error& error);
    static RpcError unknownMethod(std::string_view method);
};

/// What a request is answered with: the `result` object or the error.
using RpcAnswer = std::variant<RawObject, RpcError>;

/// One JSON-RPC message, of a shape that MCP allows.
struct Message {
    enum class Kind { Request, Notification, Response };

    Kind kind = Kind::Request;
    Json id; ///< A string or an integer; null in a notification.
    std::string method;
    Json params = Json::object();
    std::string text; ///< The whole message as it came, for passing on unchanged.

    /// A request that starts inside this program.
    static Message request(Json id, std::string method, const RawObject& params = {});
};

/// `value` is `text` parsed. Fails with invalidRequest or invalidParams.
std::variant<Message, RpcError> readMessage(Json value, std::string text);

/// The id to answer a malformed message under: its own where that is usable, else null.
Json usableId(const Json& message);

/// A null id is left out: MCP, unlike JSON-RPC, has none.
std::string encodeAnswer(const Json& id, const RpcAnswer& answer);

} // namespace aik
