#pragma once

#include "protocol/JsonRpc.h"

namespace aik {

/// A JSON-RPC message that is only passed on. It is checked, but stays text.
struct RawMessage {
    Json id;            ///< Null in a notification.
    std::string method; ///< Empty in a response.
    RawObject members;

    /// The messages in one JSON text: an object, or a batch of them. Nothing where it is not valid JSON.
    /// Line breaks between tokens become spaces, so that any transport can carry them.
    static std::optional<std::vector<RawMessage>> readAll(std::string text);

    bool isResponse() const { return method.empty(); }
    /// Nothing where it has neither a result object nor an error.
    std::optional<RpcAnswer> takeAnswer();
};

/// The member parsed. Null where it is absent, but also where it nests too deep or holds a number such as
/// 1e400, so null does not prove absence.
Json parsedMember(const RawObject& object, std::string_view key);

/// The member's own members; none where it is no object.
RawObject objectMember(const RawObject& object, std::string_view key);

/// The `params` of a message that has been read, with their text unchanged.
RawObject rawParamsOf(const Message& message);

/// A request, or a notification where `id` is null.
std::string encodeRequest(const Json& id, std::string_view method, const RawObject& params);

} // namespace aik
