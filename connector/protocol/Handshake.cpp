#include "protocol/Handshake.h"

#include "base/Version.h"
#include "protocol/RawMessage.h"

namespace aik {
namespace {

constexpr const char* interruptedMark = "aik-connector/interrupted";

RawObject introduction(Json result, const Json& capabilities, const std::string& instructions)
{
    result["capabilities"] = capabilities;
    if (!instructions.empty())
        result["instructions"] = instructions;
    return RawObject::from(result);
}

bool isCacheable(std::string_view method)
{
    return method == "server/discover" || method == "tools/list" || method == "prompts/list"
           || method == "resources/list" || method == "resources/templates/list"
           || method == "resources/read";
}

void setIfAbsent(RawObject& object, std::string_view key, const std::string& valueJson)
{
    if (object.find(key) == nullptr)
        object.set(key, valueJson);
}

} // namespace

const Json& ownImplementation()
{
    static const Json implementation{
        {"name", "aik-connector"}, {"title", productName}, {"version", productVersion}};
    return implementation;
}

Json supportedRevisions()
{
    return std::vector(enumNames<Revision>.rbegin(), enumNames<Revision>.rend());
}

std::variant<Revision, RpcError> agreedRevision(const Json& params)
{
    if (!member(params, "protocolVersion").is_string())
        return RpcError{rpc::invalidParams, R"("protocolVersion" must be a string.)"};
    const auto asked = enumNamed<Revision>(stringMember(params, "protocolVersion"));
    return asked && !isModern(*asked) ? *asked : newestLegacyRevision;
}

RpcAnswer answerInitialize(const Json& params, const Json& capabilities, const std::string& instructions)
{
    const auto agreed = agreedRevision(params);
    if (const auto* error = std::get_if<RpcError>(&agreed))
        return *error;
    return introduction(
        {{"protocolVersion", nameOf(std::get<Revision>(agreed))}, {"serverInfo", ownImplementation()}},
        capabilities, instructions);
}

RpcAnswer answerDiscover(const Json& capabilities, const std::string& instructions)
{
    return introduction({{"supportedVersions", supportedRevisions()}}, capabilities, instructions);
}

RpcAnswer answerSetLevel(const Json& params)
{
    constexpr auto levels =
        names("debug", "info", "notice", "warning", "error", "critical", "alert", "emergency");
    if (std::ranges::find(levels, stringMember(params, "level")) == levels.end())
        return RpcError{rpc::invalidParams, R"("level" must be a log level, such as "info".)"};
    return RawObject();
}

void makeModern(RpcAnswer& answer, std::string_view method)
{
    if (auto* error = std::get_if<RpcError>(&answer)) {
        if (error->code == rpc::resourceNotFound)
            error->code = rpc::invalidParams;
        return;
    }
    auto& result = std::get<RawObject>(answer);
    static const std::string complete = R"("complete")";
    setIfAbsent(result, "resultType", complete);
    if (isCacheable(method) && *result.find("resultType") == complete) {
        setIfAbsent(result, "ttlMs", "0");
        setIfAbsent(result, "cacheScope", R"("private")");
    }
    static const std::string serverInfo = dumpJson(ownImplementation());
    const std::string* given = result.find("_meta");
    RawObject metadata = RawObject::split(given != nullptr ? *given : "{}").value_or(RawObject());
    setIfAbsent(metadata, meta::serverInfo, serverInfo);
    result.set("_meta", metadata.dump());
}

RawObject endOfSubscription(const Json& id)
{
    return RawObject::from({{"_meta", {{meta::subscriptionId, id}, {interruptedMark, true}}}});
}

bool isOwnEndOfSubscription(const RawObject& result)
{
    return objectMember(result, "_meta").find(interruptedMark) != nullptr;
}

std::string declaredClientOf(const Message& request)
{
    const Json& client = request.method == "initialize"
                             ? member(request.params, "clientInfo")
                             : member(member(request.params, "_meta"), meta::clientInfo);
    return std::string(trimmed(stringMember(client, "name") + " " + stringMember(client, "version")));
}

} // namespace aik
