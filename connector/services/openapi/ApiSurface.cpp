#include "services/openapi/ApiSurface.h"

#include "services/ToolNames.h"
#include "services/openapi/Explorer.h"

#include <locale>

namespace aik {
namespace {

/// `get_people_id` for `GET /people/{id}`.
std::string nameFromRoute(const Operation& operation)
{
    std::string name = lowerAscii(operation.method) + std::string(withoutTrailingSlash(operation.path));
    std::erase_if(name, [](char c) { return c == '{' || c == '}'; });
    return name;
}

/// An id in another script would leave nothing but underscores of a tool's name.
std::string wantedNameOf(const Endpoint& endpoint)
{
    const bool isLegible = std::any_of(endpoint.id.begin(), endpoint.id.end(),
                                       [](char c) { return std::isalpha(c, std::locale::classic()); });
    return isLegible ? endpoint.id : nameFromRoute(endpoint.operation);
}

std::string descriptionOf(const Endpoint& endpoint)
{
    std::vector<std::string> paragraphs;
    if (!endpoint.summary.empty() && !endpoint.description.starts_with(endpoint.summary))
        paragraphs.push_back(endpoint.summary);
    if (!endpoint.description.empty())
        paragraphs.push_back(endpoint.description);
    std::string facts = (endpoint.isDeprecated ? "Deprecated. " : "") + endpoint.operation.route();
    if (!endpoint.scopes.empty())
        facts += "; needs " + joined(endpoint.scopes);
    if (endpoint.cost != 1)
        facts += "; costs " + std::to_string(endpoint.cost);
    paragraphs.push_back(std::move(facts));
    return joined(paragraphs, "\n\n");
}

Tool toolFor(const Endpoint& endpoint, const std::string& name)
{
    const Operation& operation = endpoint.operation;
    const bool isRead = operation.isRead();
    RawObject definition;
    definition.set("name", quoteJson(name));
    if (!endpoint.summary.empty() && endpoint.summary.size() <= 80)
        definition.set("title", quoteJson(endpoint.summary));
    definition.set("description", quoteJson(descriptionOf(endpoint)));
    definition.set("inputSchema", dumpJson(endpoint.inputSchema));
    // A POST may do anything, so it makes no promise of being harmless.
    definition.set("annotations",
                   dumpJson({{"readOnlyHint", isRead},
                             {"destructiveHint", !isRead},
                             {"idempotentHint", operation.method != "POST" && operation.method != "PATCH"}}));
    return {.name = name,
            .definition = definition.dump(),
            .intent = ApiSurface::intentOf(endpoint),
            .schema = std::make_shared<ArgumentSchema>(endpoint.inputSchema)};
}

} // namespace

ApiSurface::ApiSurface(ApiDocument document, const ServiceDefinition& definition)
    : m_document(std::move(document))
    , m_choice(definition)
    , m_routes(chosenEndpoints())
{
    const auto catalog = std::make_shared<Catalog>();
    if (std::get<OpenApiSource>(definition.source).mode == OpenApiMode::Explore)
        addExploreTools(*catalog, m_document);
    else
        addTools(*catalog, definition.name);
    for (const Endpoint& endpoint : m_document.endpoints) {
        if (!endpoint.isOffered() && m_choice.isSelected(endpoint))
            catalog->setAside.push_back(
                {endpoint.operation.route() + (endpoint.id.empty() ? "" : " (" + endpoint.id + ")"),
                 endpoint.whyNotOffered});
    }
    m_catalog = catalog;
}

const std::vector<Endpoint>& ApiSurface::chosenEndpoints()
{
    for (Endpoint& endpoint : m_document.endpoints)
        endpoint.whyNotOffered = m_choice.whyNotOffered(endpoint);
    return m_document.endpoints;
}

void ApiSurface::addTools(Catalog& catalog, const std::string& service)
{
    // All are named, so that a tool keeps its name when others are blocked or deselected.
    std::vector<WantedName> wanted;
    for (const Endpoint& endpoint : m_document.endpoints)
        wanted.push_back({wantedNameOf(endpoint), endpoint.operation.route()});
    m_toolNames = toolNamesFor(service, wanted);
    for (std::size_t i = 0; i < m_toolNames.size(); ++i) {
        if (const Endpoint& endpoint = m_document.endpoints[i]; endpoint.isOffered()) {
            catalog.add(toolFor(endpoint, m_toolNames[i]));
            m_endpointsByTool.emplace(m_toolNames[i], &endpoint);
        }
    }
}

std::string ApiSurface::toolNameOf(const Endpoint& endpoint) const
{
    return m_toolNames.empty() ? std::string() : m_toolNames.at(&endpoint - m_document.endpoints.data());
}

Result<> ApiSurface::checkDestination(const Endpoint& endpoint, const Json& arguments) const
{
    const Operation& operation = endpoint.operation;
    if (operation.path.find('{') == std::string::npos)
        return {};
    return attempt([&] {
        const std::string path = buildPath(operation, arguments).orThrow();
        m_choice.checkNotBlocked(path, m_choice.basePathOf(endpoint)).orThrow();
        std::string plain = normalisedPath(path).orThrow();
        // A proxy that decodes the path would take what follows a `?` for the query.
        if (const std::size_t mark = plain.find_first_of("?#");
            mark != std::string::npos && mark > 0 && plain[mark - 1] != '/')
            plain.resize(mark);
        const auto checkRouteOf = [&](const std::string& method) {
            const auto reached = m_routes.match(method, plain);
            if (reached && reached->endpoint != &endpoint
                && !RouteTable::areSameRoute(*reached->endpoint, endpoint))
                throw Failure({"path_invalid",
                               Text::tr("Those arguments lead to another route, %1.")
                                   .arg(reached->endpoint->operation.route()),
                               reached->endpoint->whyNotOffered});
        };
        checkRouteOf(operation.method);
        // Servers give HEAD to the handler of GET.
        if (operation.method == "HEAD")
            checkRouteOf("GET");
    });
}

Intent ApiSurface::intentOf(const Endpoint& endpoint)
{
    return {endpoint.operation.isRead() ? Effect::Read : Effect::Write, endpoint.operation.route(),
            endpoint.scopes, endpoint.cost};
}

} // namespace aik
