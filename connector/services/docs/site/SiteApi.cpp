#include "services/docs/site/SiteApi.h"

#include "base/Origin.h"
#include "services/ApiPath.h"

#include <algorithm>

namespace aik {
namespace {

std::string encodedPathOf(const QUrl& url)
{
    return std::string(withoutTrailingSlash(url.path(QUrl::FullyEncoded).toStdString()));
}

Operation builtInOperation(const ToolsetEntry& entry)
{
    Operation operation{.path = entry.route};
    for (const auto& [argument, schema] :
         member(entry.inputSchema, "properties").get_ref<const Json::object_t&>()) {
        const auto renamed = entry.siteNames.find(argument);
        const bool isInPath = entry.route.find('{' + argument + '}') != std::string::npos;
        operation.parameters.push_back({.name = renamed == entry.siteNames.end() ? argument : renamed->second,
                                        .place = isInPath ? Parameter::Place::Path : Parameter::Place::Query,
                                        .argument = argument});
    }
    return operation;
}

/// A slug may hold slashes. Encoded, it is still one segment of the path.
void allowSlashesInSlug(Operation& operation)
{
    for (Parameter& parameter : operation.parameters) {
        if (parameter.slashes == Parameter::Slashes::Refused)
            parameter.slashes = Parameter::Slashes::Encoded;
    }
}

void dropArgument(Json& inputSchema, const std::string& name)
{
    if (inputSchema.contains("properties"))
        inputSchema["properties"].erase(name);
    if (inputSchema.contains("required") && inputSchema["required"].is_array())
        std::erase(inputSchema["required"].get_ref<Json::array_t&>(), name);
}

/// Our example would mislead where the site has other names for its arguments.
void dropUnfitExample(ToolsetEntry& entry)
{
    constexpr std::string_view lead = " Example: ";
    const std::size_t start = entry.description.rfind(lead);
    const auto example = parseJson(entry.description.substr(start + lead.size())).orThrow();
    for (const auto& argument : example.items()) {
        if (!member(entry.inputSchema, "properties").contains(argument.key())) {
            entry.description.resize(start);
            return;
        }
    }
}

} // namespace

SiteApi::SiteApi(const QUrl& site, const ApiDocument* spec)
    : m_rootPath(encodedPathOf(site))
{
    Toolset toolset = docsToolset();
    if (m_rootPath.ends_with(toolset.basePath))
        m_rootPath.resize(m_rootPath.size() - toolset.basePath.size());

    std::vector<SetAside> setAside;
    for (ToolsetEntry& entry : toolset.entries) {
        for (const std::string& argument : entry.folderOnly)
            dropArgument(entry.inputSchema, argument);
        if (!entry.route.empty())
            m_builtIn[entry.tool] = {builtInOperation(entry), m_rootPath + toolset.basePath};
        for (const Endpoint& endpoint :
             spec != nullptr ? std::span(spec->endpoints) : std::span<const Endpoint>()) {
            if (!equalsIgnoringCase(endpoint.id, nameOf(entry.tool)) || m_fromSpec.contains(entry.tool))
                continue;
            if (endpoint.isOffered())
                adopt(endpoint, spec->serverUrl, entry);
            else
                setAside.push_back({endpoint.operation.route(), endpoint.whyNotOffered});
        }
        if (const SiteRoute* route = routeOfTool(entry.tool))
            entry.intent = {route->operation.isRead() ? Effect::Read : Effect::Write,
                            route->operation.route()};
    }
    for (auto* routes : {&m_builtIn, &m_fromSpec}) {
        if (const auto page = routes->find(DocsTool::GetDoc); page != routes->end())
            allowSlashesInSlug(page->second.operation);
    }
    m_catalog = toolset.catalog("the docs site " + originOf(site) + m_rootPath, true);
    m_catalog.setAside = std::move(setAside);
}

void SiteApi::adopt(const Endpoint& endpoint, const QUrl& server, ToolsetEntry& entry)
{
    SiteRoute route{endpoint.operation, endpoint.basePath.value_or(encodedPathOf(server)), true};
    if (!route.basePath.empty() && !route.basePath.starts_with('/'))
        route.basePath.insert(0, "/");
    if (server.isEmpty() && !endpoint.basePath && route.operation.path.find("/api/") == std::string::npos)
        route.basePath = docsToolset().basePath;
    if (!(route.basePath + route.operation.path).starts_with(m_rootPath + '/'))
        route.basePath.insert(0, m_rootPath);

    entry.inputSchema = endpoint.inputSchema;
    // The channel marker is ours to set, not the model's.
    std::erase_if(route.operation.parameters, [&](const Parameter& each) {
        const bool isMarker = each.name == "via" && each.place == Parameter::Place::Query;
        if (isMarker)
            dropArgument(entry.inputSchema, each.argumentName());
        return isMarker;
    });
    dropUnfitExample(entry);
    m_fromSpec[entry.tool] = std::move(route);
}

const SiteRoute* SiteApi::routeOfTool(DocsTool tool) const
{
    for (const auto* routes : {&m_fromSpec, &m_builtIn}) {
        if (const auto found = routes->find(tool); found != routes->end())
            return &found->second;
    }
    return nullptr;
}

const SiteRoute& SiteApi::readingRoute(DocsTool tool) const
{
    const auto found = m_fromSpec.find(tool);
    return found != m_fromSpec.end() && found->second.operation.isRead() ? found->second : m_builtIn.at(tool);
}

std::set<std::string> SiteApi::basePaths() const
{
    std::set<std::string> paths{"", m_rootPath, m_rootPath + docsToolset().basePath};
    for (const auto& [tool, route] : m_fromSpec)
        paths.insert(route.basePath);
    return paths;
}

SiteRoute SiteApi::whoami() const
{
    return {{.path = "/whoami"}, m_rootPath + docsToolset().basePath};
}

SiteRoute SiteApi::fullText() const
{
    return {{.path = "/llms-full.txt", .accept = "text/plain, */*"}, m_rootPath};
}

Json argumentsNaming(const SiteRoute& route, DocsTool tool, const std::string& name)
{
    const std::string usual = tool == DocsTool::GetDoc ? "slug" : "goalId";
    const std::vector<Parameter>& all = route.operation.parameters;
    const auto rank = [&](const Parameter& each) {
        return std::pair(each.argumentName() != usual, each.place != Parameter::Place::Path);
    };
    const auto best =
        std::min_element(all.begin(), all.end(), [&](const Parameter& left, const Parameter& right) {
            return rank(left) < rank(right);
        });
    return {{best == all.end() ? usual : best->argumentName(), name}};
}

} // namespace aik
