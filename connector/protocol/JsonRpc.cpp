#include "protocol/JsonRpc.h"

#include "base/Strings.h"

namespace aik {

RpcError RpcError::from(int code, const Error& error)
{
    return {code, error.english(), Json{{"code", error.code}}};
}

RpcError RpcError::unknownMethod(std::string_view method)
{
    return {rpc::methodNotFound, "This service has no method " + quoteJson(utf8Prefix(method, 100)) + "."};
}

Message Message::request(Json id, std::string method, const RawObject& params)
{
    const std::string paramsText = params.dump();
    std::string text = R"({"jsonrpc":"2.0","id":)" + dumpJson(id) + R"(,"method":)" + quoteJson(method)
                       + R"(,"params":)" + paramsText + "}";
    return {Kind::Request, std::move(id), std::move(method), Json::parse(paramsText), std::move(text)};
}

Json usableId(const Json& message)
{
    const Json& id = member(message, "id");
    return id.is_string() || id.is_number_integer() ? id : Json();
}

std::variant<Message, RpcError> readMessage(Json value, std::string text)
{
    if (stringMember(value, "jsonrpc") != "2.0")
        return RpcError{rpc::invalidRequest, R"(A message must be an object with "jsonrpc":"2.0".)"};
    Message message{.id = usableId(value), .text = std::move(text)};
    if (!value.contains("method") && (value.contains("result") || value.contains("error"))) {
        message.kind = Message::Kind::Response;
        return message;
    }
    if (value.contains("id") && message.id.is_null())
        return RpcError{rpc::invalidRequest, R"("id" must be a string or an integer.)"};
    message.kind = message.id.is_null() ? Message::Kind::Notification : Message::Kind::Request;
    message.method = stringMember(value, "method");
    if (message.method.empty())
        return RpcError{rpc::invalidRequest, R"("method" must be a string.)"};
    if (const Json& params = member(value, "params"); params.is_object())
        message.params = std::move(value["params"]);
    else if (!params.is_null())
        return RpcError{rpc::invalidParams, R"("params" must be an object.)"};
    return message;
}

std::string encodeAnswer(const Json& id, const RpcAnswer& answer)
{
    std::string text = id.is_null() ? R"({"jsonrpc":"2.0")" : R"({"jsonrpc":"2.0","id":)" + dumpJson(id);
    if (const auto* result = std::get_if<RawObject>(&answer)) {
        text += R"(,"result":)";
        result->appendTo(text);
    } else {
        const auto& error = std::get<RpcError>(answer);
        Json object{{"code", error.code}, {"message", error.message}};
        if (!error.data.is_null())
            object["data"] = error.data;
        text += R"(,"error":)" + dumpJson(object);
    }
    text += '}';
    return text;
}

} // namespace aik
