#include "remote/Bridge.h"

#include "base/JsonScan.h"
#include "base/Strings.h"
#include "protocol/Handshake.h"
#include "protocol/RawMessage.h"

namespace aik::bridge {
namespace {

/// Legacy only: the user must visit an address before the request can succeed.
constexpr int visitRequired = -32042;

RawObject bridgedGreeting(const RawObject& greeting)
{
    const Json offered = parsedMember(greeting, "capabilities");
    Json carried = Json::object();
    for (const char* capability : {"tools", "resources", "prompts", "completions"}) {
        if (offered.contains(capability))
            carried[capability] = Json::object();
    }
    RawObject result = RawObject::from({{"capabilities", carried}});
    if (const std::string* instructions = greeting.find("instructions"))
        result.set("instructions", *instructions);
    return result;
}

std::string identityIn(const RawObject& object, std::string_view key)
{
    const std::string* identity = object.find(key);
    return identity == nullptr ? dumpJson(ownImplementation()) : *identity;
}

void moveReferencesBelow(Json& schema, const std::string& newRoot)
{
    if (!schema.is_structured() || schema.contains("$id"))
        return;
    if (const std::string& reference = stringMember(schema, "$ref");
        reference == "#" || reference.starts_with("#/"))
        schema["$ref"] = newRoot + reference.substr(1);
    for (Json& inner : schema)
        moveReferencesBelow(inner, newRoot);
}

/// 2025-03-26 has no `resource_link`.
void spellOutResourceLinks(RawObject& result)
{
    const std::string* content = result.find("content");
    if (content == nullptr || !content->starts_with('['))
        return;
    std::vector<std::string> blocks;
    for (const std::string_view block : jsonChildren(*content)) {
        const bool isLink =
            parsedMember(RawObject::split(block).value_or(RawObject()), "type") == "resource_link";
        blocks.push_back(isLink ? dumpJson({{"type", "text"}, {"text", block}}) : std::string(block));
    }
    result.set("content", "[" + joined(blocks, ",") + "]");
}

} // namespace

bool carries(std::string_view method)
{
    constexpr auto carried = names("tools/list", "tools/call", "resources/list", "resources/templates/list",
                                   "resources/read", "prompts/list", "prompts/get", "completion/complete");
    return std::ranges::find(carried, method) != carried.end();
}

RawObject discoveryFrom(const RawObject& initialization)
{
    RawObject meta;
    meta.set(meta::serverInfo, identityIn(initialization, "serverInfo"));
    RawObject discovery = bridgedGreeting(initialization);
    discovery.set("supportedVersions", "[" + quoteJson(nameOf(newestRevision)) + "]");
    discovery.set("_meta", meta.dump());
    return discovery;
}

RawObject initializationFrom(const RawObject& discovery, Revision appRevision)
{
    RawObject initialization = bridgedGreeting(discovery);
    initialization.set("protocolVersion", quoteJson(nameOf(appRevision)));
    initialization.set("serverInfo", identityIn(objectMember(discovery, "_meta"), meta::serverInfo));
    return initialization;
}

void removeModernMeta(RawObject& paramsOrResult)
{
    RawObject meta = objectMember(paramsOrResult, "_meta");
    for (const char* key : {meta::protocolVersion, meta::clientCapabilities, meta::clientInfo,
                            meta::serverInfo, meta::logLevel})
        meta.erase(key);
    if (std::string text = meta.dump(); text == "{}")
        paramsOrResult.erase("_meta");
    else
        paramsOrResult.set("_meta", std::move(text));
}

void toModernAnswer(std::string_view method, RpcAnswer& answer)
{
    auto* error = std::get_if<RpcError>(&answer);
    if (error == nullptr || error->code != visitRequired)
        return;
    for (const Json& visit : member(error->data, "elicitations"))
        error->message += "\n" + stringMember(visit, "message") + " " + stringMember(visit, "url");
    error->code = rpc::unavailable;
    if (method == "tools/call")
        answer =
            RawObject::from({{"content", {{{"type", "text"}, {"text", error->message}}}}, {"isError", true}});
}

bool wrapOutputSchema(RawObject& tool)
{
    Json natural = parsedMember(tool, "outputSchema");
    if (!natural.is_object() || stringMember(natural, "type") == "object")
        return false;
    moveReferencesBelow(natural, "#/properties/result");
    Json wrapped{{"type", "object"}, {"required", Json::array({"result"})}};
    if (natural.contains("$schema"))
        wrapped["$schema"] = natural["$schema"];
    wrapped["properties"]["result"] = std::move(natural);
    tool.set("outputSchema", dumpJson(wrapped));
    return true;
}

void toLegacyResult(RawObject& result, Revision appRevision, bool hasWrappedOutput)
{
    for (const char* key : {"resultType", "ttlMs", "cacheScope"})
        result.erase(key);
    removeModernMeta(result);
    const std::string* structured = result.find("structuredContent");
    if (structured != nullptr && (hasWrappedOutput || !structured->starts_with('{')))
        result.set("structuredContent", R"({"result":)" + *structured + "}");
    if (appRevision == Revision::March2025)
        spellOutResourceLinks(result);
}

} // namespace aik::bridge
