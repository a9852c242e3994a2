#include "protocol/RawMessage.h"

#include "base/JsonGrammar.h"
#include "base/JsonScan.h"
#include "base/Strings.h"

namespace aik {

std::optional<std::vector<RawMessage>> RawMessage::readAll(std::string text)
{
    if (!isJson(withoutBom(text)))
        return std::nullopt;
    putJsonOnOneLine(text);
    std::vector<RawMessage> messages;
    const auto add = [&](std::optional<RawObject> object) {
        if (!object)
            return;
        const Json name = parsedMember(*object, "method");
        messages.push_back({parsedMember(*object, "id"), name.is_string() ? name.get<std::string>() : "",
                            std::move(*object)});
    };
    if (trimmed(withoutBom(text)).starts_with('[')) {
        for (const std::string_view each : jsonChildren(text))
            add(RawObject::split(each));
    } else {
        add(RawObject::takeApart(std::move(text)));
    }
    return messages;
}

std::optional<RpcAnswer> RawMessage::takeAnswer()
{
    if (auto result = RawObject::takeApart(members.take("result").value_or("")))
        return std::move(*result);
    // Member by member, so that data which cannot be read does not hide the refusal.
    const RawObject error = objectMember(members, "error");
    const Json code = parsedMember(error, "code");
    if (!code.is_number_integer())
        return std::nullopt;
    const Json message = parsedMember(error, "message");
    return RpcError{code.get<int>(), message.is_string() ? message.get<std::string>() : "",
                    parsedMember(error, "data")};
}

Json parsedMember(const RawObject& object, std::string_view key)
{
    const std::string* text = object.find(key);
    if (text == nullptr)
        return {};
    auto value = parseServiceJson(*text);
    return value ? std::move(*value) : Json();
}

RawObject objectMember(const RawObject& object, std::string_view key)
{
    const std::string* text = object.find(key);
    return text == nullptr ? RawObject() : RawObject::split(*text).value_or(RawObject());
}

RawObject rawParamsOf(const Message& message)
{
    return objectMember(RawObject::split(message.text).value_or(RawObject()), "params");
}

std::string encodeRequest(const Json& id, std::string_view method, const RawObject& params)
{
    std::string text = R"({"jsonrpc":"2.0",)";
    if (!id.is_null())
        text.append(R"("id":)").append(dumpJson(id)).append(",");
    text.append(R"("method":)").append(quoteJson(method)).append(R"(,"params":)");
    params.appendTo(text);
    return text += '}';
}

} // namespace aik
