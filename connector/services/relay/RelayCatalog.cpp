#include "services/relay/RelayCatalog.h"

#include "base/JsonGrammar.h"
#include "base/JsonScan.h"
#include "protocol/ParameterHeaders.h"
#include "protocol/RawMessage.h"
#include "services/ToolNames.h"

namespace aik {
namespace {

struct UsableTool {
    UpstreamTool upstream;
    RawObject definition;
    bool claimsToRead = false;
};

Result<UsableTool> usableTool(std::string_view text, const CatalogTerms& terms)
{
    // AI apps meet it four levels down, in a response.
    const auto parsed = parseJson(text, limits::jsonDepth - 4);
    if (!parsed)
        return parsed.error();
    UsableTool tool{{stringMember(*parsed, "name")},
                    RawObject::split(text).value_or(RawObject()),
                    member(member(*parsed, "annotations"), "readOnlyHint") == true};
    if (tool.upstream.name.empty())
        return Error{"tool_unusable", Text::tr("It has no name.")};
    if (terms.isBridged && stringMember(member(*parsed, "execution"), "taskSupport") == "required")
        return Error{"tool_unusable",
                     Text::tr("It runs only as a task, which this AI app cannot ask of this server.")};
    if ((terms.isBridged || terms.isForModernApp) && !hasValidHeaderMarks(member(*parsed, "inputSchema")))
        return Error{"tool_unusable",
                     Text::tr("Its schema names HTTP headers in a way that MCP does not allow.")};
    if (terms.isBridged)
        tool.definition.erase("execution");
    auto arguments = repairTool(tool.definition, *parsed, terms.isForModernApp);
    if (!arguments)
        return arguments.error();
    tool.upstream.arguments = std::move(*arguments);
    if (text.find("x-mcp-header") != std::string_view::npos)
        tool.upstream.schemaWithHeaders = parsedMember(tool.definition, "inputSchema");
    return tool;
}

Intent presetOrClaimedIntent(const UsableTool& tool, const Preset* preset)
{
    if (preset != nullptr) {
        if (const auto known = preset->tools.find(tool.upstream.name); known != preset->tools.end())
            return known->second;
    }
    return {.effect = tool.claimsToRead ? Effect::Read : Effect::Write};
}

std::string nameInDefinition(std::string_view text)
{
    const Json name = parsedMember(RawObject::split(text).value_or(RawObject()), "name");
    return name.is_string() ? name.get<std::string>() : std::string();
}

} // namespace

Json relayedCapabilities(const RawObject& greeting)
{
    Json capabilities = parsedMember(greeting, "capabilities");
    if (!capabilities.is_object())
        capabilities = Json::object();
    if (!member(capabilities, "tools").is_object())
        capabilities["tools"] = Json::object();
    return capabilities;
}

RelayCatalog buildCatalog(const ServerDescription& description, const CatalogTerms& terms)
{
    RelayCatalog catalog;
    catalog.capabilities = relayedCapabilities(description.greeting);
    if (const Json instructions = parsedMember(description.greeting, "instructions");
        instructions.is_string())
        catalog.instructions = instructions.get<std::string>();
    // What a key sees can change at any time, so the server's word on caching does not hold for our list.
    catalog.listExtras = description.toolList;
    for (const char* own : {"tools", "ttlMs", "cacheScope"})
        catalog.listExtras.erase(own);

    std::vector<UsableTool> usable;
    std::vector<WantedName> wanted;
    std::set<std::string> seen;
    const std::string* list = description.toolList.find("tools");
    for (const std::string_view text : jsonChildren(list == nullptr ? std::string_view("[]") : *list)) {
        auto tool = usableTool(withoutHalfPairs(text), terms);
        if (!tool) {
            catalog.setAside.push_back({nameInDefinition(text), tool.error().summary});
        } else if (!seen.insert(tool->upstream.name).second) {
            catalog.setAside.push_back({tool->upstream.name, Text::tr("The server lists this name twice.")});
        } else {
            wanted.push_back({tool->upstream.name});
            usable.push_back(std::move(*tool));
        }
    }

    const std::vector<std::string> shownNames = toolNamesFor(terms.service, wanted);
    for (std::size_t i = 0; i < usable.size(); ++i) {
        UsableTool& tool = usable[i];
        if (shownNames[i] != tool.upstream.name)
            tool.definition.set("name", quoteJson(shownNames[i]));
        const bool isRouted = terms.preset != nullptr && terms.preset->routes
                              && terms.preset->routes->tool == tool.upstream.name;
        const bool isKnown = terms.preset != nullptr && terms.preset->offWith.contains(tool.upstream.name);
        catalog.add({.name = shownNames[i],
                     .definition = tool.definition.dump(),
                     .intent = isRouted ? Intent() : presetOrClaimedIntent(tool, terms.preset),
                     .intentDependsOnArguments = isRouted,
                     .offWith = isKnown ? terms.preset->offWith.at(tool.upstream.name) : ""});
        catalog.upstreamTools[shownNames[i]] = std::move(tool.upstream);
    }
    return catalog;
}

} // namespace aik
