#include "services/openapi/Explorer.h"

#include "services/openapi/ApiCall.h"
#include "services/openapi/JsonCut.h"

namespace aik {
namespace {

constexpr std::size_t usualPage = 100;

Tool exploreTool(const char* name, const std::string& description, Json properties, Json required)
{
    const bool isCall = std::string_view(name) == apiCallTool;
    Json schema{{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
    if (!required.empty())
        schema["required"] = std::move(required);
    const Json definition{{"name", name},
                          {"description", description},
                          {"inputSchema", schema},
                          {"annotations", {{"readOnlyHint", !isCall}, {"destructiveHint", isCall}}}};
    return {.name = name,
            .definition = dumpJson(definition),
            .intent = {.effect = isCall ? Effect::Write : Effect::Read, .cost = isCall ? 1 : 0},
            .intentDependsOnArguments = isCall,
            .schema = std::make_shared<ArgumentSchema>(std::move(schema))};
}

Json described(const char* type, const char* description)
{
    return {{"type", type}, {"description", description}};
}

Json entryOf(const Endpoint& endpoint)
{
    Json entry{{"method", endpoint.operation.method},
               {"path", endpoint.operation.path},
               {"likelyScopes", endpoint.scopes}};
    if (!endpoint.id.empty())
        entry["operationId"] = endpoint.id;
    if (!endpoint.summary.empty())
        entry["summary"] = endpoint.summary;
    if (endpoint.isDeprecated)
        entry["deprecated"] = true;
    return entry;
}

bool mentionsAll(const Endpoint& endpoint, const QStringList& words)
{
    if (words.isEmpty())
        return true;
    const QString text = toQString(endpoint.operation.path + ' ' + endpoint.id + ' ' + endpoint.summary + ' '
                                   + joined(endpoint.tags));
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

Json parametersIn(const Endpoint& endpoint)
{
    constexpr auto places = names("path", "query", "header", "cookie");
    const Json& required = member(endpoint.inputSchema, "required");
    Json parameters = Json::array();
    for (const Parameter& parameter : endpoint.operation.parameters) {
        if (parameter.place == Parameter::Place::BodyMember)
            continue;
        parameters.push_back(
            {{"name", parameter.name},
             {"in", places.at(static_cast<std::size_t>(parameter.place))},
             {"required",
              std::find(required.begin(), required.end(), parameter.argumentName()) != required.end()},
             {"schema", member(member(endpoint.inputSchema, "properties"), parameter.argumentName())}});
    }
    return parameters;
}

std::size_t countIn(const Json& arguments, std::string_view name, std::size_t usual)
{
    const Json& count = member(arguments, name);
    return count.is_number() ? static_cast<std::size_t>(std::clamp(count.get<double>(), 0.0, 1e9)) : usual;
}

} // namespace

void addExploreTools(Catalog& catalog, const ApiDocument& document)
{
    const std::string api = document.title.empty() ? "this API" : document.title;
    const Json method{{"type", "string"},
                      {"enum", {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}}};
    catalog.instructions =
        "To use " + api
        + ", find a route with list_endpoints, learn it with describe_endpoint, then call it "
          "with api_call.";
    catalog.add(exploreTool(
        listEndpointsTool, "Lists the routes of " + api + ", with the scopes that each is likely to need.",
        {{"filter", described("string", "Words to find in the path, summary or tags, in any letter case.")},
         {"method", method},
         {"offset",
          {{"type", "integer"}, {"minimum", 0}, {"description", "The nextOffset of the page before."}}},
         {"limit", {{"type", "integer"}, {"minimum", 1}, {"default", usualPage}}}},
        {}));
    catalog.add(
        exploreTool(describeEndpointTool,
                    "Gives a route's summary, parameters, and examples of its request and response.",
                    {{"method", method}, {"path", described("string", "As list_endpoints gives it.")}},
                    Json::array({"method", "path"})));
    catalog.add(exploreTool(
        apiCallTool,
        "Calls a route of " + api
            + " and gives {status, truncated, body}. If truncated is true, ask for less.",
        {{"method", method},
         {"path", described("string", "A path from list_endpoints, with each {name} filled in.")},
         {"query", described("object", "Query parameters by name.")},
         {"headers", described("object", "Only header and cookie parameters that describe_endpoint lists.")},
         {"body", {{"description", "The request body, as a JSON value."}}}},
        Json::array({"method", "path"})));
}

Reply listEndpoints(const ApiSurface& surface, const Json& arguments, std::size_t limit)
{
    const QStringList words = toQString(utf8Prefix(stringMember(arguments, "filter"), 500))
                                  .simplified()
                                  .split(' ', Qt::SkipEmptyParts);
    const std::string& method = stringMember(arguments, "method");
    const std::size_t offset = countIn(arguments, "offset", 0);
    const std::size_t end = offset + countIn(arguments, "limit", usualPage);
    constexpr std::size_t frame = 80;
    std::string entries;
    std::size_t total = 0;
    std::size_t next = offset;
    for (const Endpoint& endpoint : surface.document().endpoints) {
        if (!endpoint.isOffered() || (!method.empty() && method != endpoint.operation.method)
            || !mentionsAll(endpoint, words))
            continue;
        if (total++ != next || next == end)
            continue;
        if (const std::string entry = dumpJson(entryOf(endpoint));
            entries.empty() || entries.size() + entry.size() + frame <= limit) {
            entries.append(entries.empty() ? "" : ",").append(entry);
            ++next;
        }
    }
    return Reply::toolText(R"({"total":)" + std::to_string(total)
                           + (next < total ? R"(,"nextOffset":)" + std::to_string(next) : "")
                           + R"(,"endpoints":[)" + entries + "]}");
}

Reply describeEndpoint(const ApiSurface& surface, const Json& arguments, std::size_t limit)
{
    const auto found =
        findEndpoint(surface, stringMember(arguments, "method"), stringMember(arguments, "path"));
    if (!found)
        return Reply::toolError(found.error(), 404);
    const Endpoint& endpoint = *found->endpoint;
    Json facts = entryOf(endpoint);
    facts["parameters"] = parametersIn(endpoint);
    if (!endpoint.description.empty())
        facts["description"] = endpoint.description;
    const Json bodySchema = bodySchemaOf(endpoint);
    if (!bodySchema.empty())
        facts["requestSchema"] = bodySchema;
    if (!endpoint.operation.isRead() && endpoint.operation.method != "DELETE" && bodySchema.empty()
        && endpoint.requestExample.empty())
        facts["note"] = "The document shows no request body. If one is needed, call GET on this or a related "
                        "route first to see the shape of the data.";
    else if (endpoint.operation.isRead() && endpoint.responseExample.empty())
        facts["note"] = "The document has no example of the response. Call this GET route to see its shape.";
    RawObject description = RawObject::from(facts);
    if (!endpoint.requestExample.empty())
        description.set("requestBody", endpoint.requestExample);
    if (!endpoint.responseExample.empty())
        description.set("responseSample", endpoint.responseExample);
    if (description.dump().size() > limit)
        description.set("truncated", "true");
    return Reply::toolText(cutJson(description.dump(), limit).text);
}

} // namespace aik
