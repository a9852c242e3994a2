#include "services/docs/Toolset.h"

#include <QFile>

#include <algorithm>

namespace aik {
namespace {

Toolset loadToolset()
{
    QFile file(QStringLiteral(":/docs-toolset.json"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The docs toolset is not built in.");
    const Json data = Json::parse(file.readAll().toStdString());
    Toolset toolset{.version = stringMember(data, "version"),
                    .basePath = stringMember(data, "basePath"),
                    .instructions = stringMember(data, "instructions"),
                    .annotations = data.at("annotations"),
                    .resourceTemplate = data.at("resourceTemplate"),
                    .fullTextResource = data.at("fullTextResource"),
                    .prompt = data.at("prompt"),
                    .entryPages = data.at("entryPages").get<std::vector<std::string>>()};
    for (const Json& tool : data.at("tools")) {
        toolset.entries.push_back(
            {enumNamed<DocsTool>(stringMember(tool, "name")).value(), stringMember(tool, "title"),
             stringMember(tool, "description"), tool.at("inputSchema"), stringMember(tool, "auditAction"),
             stringMember(tool, "route"), tool.value("siteNames", std::map<std::string, std::string>()),
             tool.value("folderOnly", std::vector<std::string>()), stringMember(tool, "offWith")});
    }
    return toolset;
}

} // namespace

const ToolsetEntry& Toolset::entry(DocsTool tool) const
{
    return *std::find_if(entries.begin(), entries.end(),
                         [tool](const ToolsetEntry& each) { return each.tool == tool; });
}

Catalog Toolset::catalog(std::string_view subject, bool isRemote) const
{
    Catalog result;
    result.capabilities = {{"completions", Json::object()},
                           {"logging", Json::object()},
                           {"tools", Json::object()},
                           {"resources", Json::object()},
                           {"prompts", Json::object()}};
    result.instructions =
        "AIK Connector, toolset v" + version + ": " + std::string(subject) + ". " + instructions;
    for (const ToolsetEntry& each : entries) {
        const std::string name(nameOf(each.tool));
        Json hints = each.intent.effect == Effect::Read ? annotations : Json{{"readOnlyHint", false}};
        hints.update({{"title", each.title}, {"openWorldHint", isRemote}});
        result.add({.name = name,
                    .definition = dumpJson({{"name", name},
                                            {"title", each.title},
                                            {"description", each.description},
                                            {"inputSchema", each.inputSchema},
                                            {"annotations", hints}}),
                    .intent = each.intent,
                    .auditAction = each.auditAction,
                    .schema = std::make_shared<ArgumentSchema>(each.inputSchema),
                    .offWith = each.offWith});
    }
    return result;
}

const Toolset& docsToolset()
{
    static const Toolset toolset = loadToolset();
    return toolset;
}

std::size_t countArgument(DocsTool tool, const Json& arguments, std::string_view name)
{
    const Json& given = member(arguments, name);
    if (given.is_number())
        return given.get<std::size_t>();
    return docsToolset().entry(tool).inputSchema.at("properties").at(name).at("default").get<std::size_t>();
}

} // namespace aik
