#include "services/openapi/ApiDocument.h"

#include "base/Origin.h"
#include "services/ApiPath.h"
#include "services/Yaml.h"
#include "services/openapi/InputReader.h"
#include "services/openapi/ParameterStyles.h"
#include "services/openapi/Security.h"

#include <cmath>

namespace aik {
namespace {

constexpr int documentDepth = 200;
constexpr std::size_t largestSchema = 24 * limits::kibibyte;

struct Listed {
    const std::string& path;
    const Json& item;
    std::string method;
    const Json& operation;
};

Error notOpenApi(Text summary)
{
    return {"document_invalid", std::move(summary),
            Text::tr("Give an OpenAPI 3.0, 3.1 or Swagger 2.0 document, in JSON or YAML.")};
}

Json parseDocument(std::string_view text)
{
    if (text.size() > limits::openApiDocument)
        throw Failure({"document_too_large", Text::tr("The document is larger than the limit of 32 MiB.")});
    text = withoutBom(text);
    if (trimmed(text).starts_with('<'))
        throw Failure(notOpenApi(Text::tr("This is a web page, not an OpenAPI document.")));
    // No YAML document opens with a slash: that is a comment above JSON.
    const bool opensAsJson = trimmed(text).starts_with('{') || trimmed(text).starts_with('/');
    Json root = (opensAsJson ? parseJson(text, documentDepth) : parseYaml(text, {.maxDepth = documentDepth}))
                    .orThrow();
    const Json& version = member(root, root.contains("swagger") ? "swagger" : "openapi");
    if (version.is_null())
        throw Failure(notOpenApi(Text::tr("The document has neither an openapi nor a swagger field.")));
    if (!scalarText(version).starts_with(root.contains("swagger") ? '2' : '3'))
        throw Failure(notOpenApi(Text::tr("The document is of version %1, which is not supported.")
                                     .arg(shortened(scalarText(version), 20))));
    return root;
}

/// The first of the owner's servers, with each variable at its default. https wins over a plain twin.
std::optional<QUrl> serverOf(const Json& owner)
{
    std::optional<QUrl> first;
    for (const Json& server : listMember(owner, "servers")) {
        QString text = toQString(trimmed(utf8Prefix(stringMember(server, "url"), 2000)));
        for (const auto& variable : objectMember(server, "variables").items()) {
            if (const Json& usual = member(variable.value(), "default");
                !usual.is_null() && text.size() < 2000)
                text.replace(toQString('{' + variable.key() + '}'),
                             toQString(shortened(scalarText(usual), 200)));
        }
        const QUrl url = text.contains('{') ? QUrl() : QUrl(text);
        if (!first || (first->scheme() == u"http" && url.scheme() == u"https" && url.host() == first->host()))
            first = url;
    }
    return first;
}

QUrl swaggerServerOf(const Json& root)
{
    const std::string& host = stringMember(root, "host");
    const std::string& path = stringMember(root, "basePath");
    const std::string rooted = path.starts_with('/') ? path : '/' + path;
    if (host.empty())
        return QUrl(toQString(rooted));
    const bool isPlain = stringsOf(member(root, "schemes")) == std::vector<std::string>{"http"};
    return QUrl(toQString((isPlain ? "http://" : "https://") + host + rooted));
}

std::optional<QUrl> ownServerOf(const Listed& listed)
{
    return serverOf(listMember(listed.operation, "servers").empty() ? listed.item : listed.operation);
}

void readOwnServer(const Listed& listed, const QUrl& apiServer, Endpoint& endpoint)
{
    const auto own = ownServerOf(listed);
    if (!own || *own == apiServer)
        return;
    const QUrl url = apiServer.resolved(*own);
    if (originOf(url) != originOf(apiServer))
        setAside(Text::tr("It is served by %1, and calls go to the service's own address only.")
                     .arg(originOf(url)));
    endpoint.basePath = url.path(QUrl::FullyEncoded).toStdString();
}

/// A path whose item cannot be read stands in the list as one operation without a method.
std::vector<Listed> listOperations(References& references, std::vector<Endpoint>& unreadable)
{
    std::vector<Listed> operations;
    const Json& paths = objectMember(references.root(), "paths");
    for (auto path = paths.begin(); path != paths.end(); ++path) {
        if (path.key().starts_with("x-"))
            continue;
        const auto item = attempt([&] { return &references.resolve(*path); });
        if (!item) {
            unreadable.push_back({.operation = {"*", path.key()}, .whyNotOffered = item.error().summary});
            continue;
        }
        for (const char* method : {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"}) {
            const auto found = (*item)->find(lowerAscii(method));
            if (const auto operation = found == (*item)->end() ? (*item)->find(method) : found;
                operation != (*item)->end())
                operations.push_back({path.key(), **item, method, *operation});
        }
    }
    return operations;
}

Endpoint describedEndpoint(const Json& root, const Listed& listed)
{
    const Json& operation = listed.operation;
    const Json& cost = member(operation, "x-cost");
    Endpoint endpoint{
        .id = shortened(stringMember(operation, "operationId"), 200),
        .operation = {listed.method,
                      shortened(listed.path.starts_with('/') ? listed.path : '/' + listed.path, 9000)},
        .summary =
            shortened(stringMember(operation.contains("summary") ? operation : listed.item, "summary"), 200),
        .description = shortened(stringMember(operation, "description"), 1000),
        .tags = stringsOf(member(operation, "tags")),
        .cost = cost.is_number() ? static_cast<int>(std::clamp(std::ceil(cost.get<double>()), 0.0, 1e6)) : 1,
        .isDeprecated = member(operation, "deprecated") == true,
    };
    readScopes(root, operation, endpoint);
    return endpoint;
}

void checkUsable(const Listed& listed, const std::string& path)
{
    if (!listed.operation.is_object())
        setAside(Text::tr("The document's entry for it is not an object."));
    if (listed.method == "TRACE")
        setAside(Text::tr("TRACE only echoes the request, key included."));
    if (!normalisedPath(path) || hasDotSegment(path))
        setAside(Text::tr("Its path is not a plain path of this API."));
}

/// Roughly what an endpoint holds in memory.
std::size_t weightOf(const Endpoint& endpoint)
{
    std::size_t bytes = 100 * endpoint.operation.parameters.size() + endpoint.description.size()
                        + endpoint.requestExample.size() + endpoint.responseExample.size();
    for (const auto* words : {&endpoint.tags, &endpoint.scopes}) {
        for (const std::string& word : *words)
            bytes += sizeof(std::string) + word.size();
    }
    return bytes;
}

ApiDocument readDocument(std::string_view text, const std::optional<KeyStyle>& keyStyle)
{
    const Json root = parseDocument(text);
    References references(root);
    ApiDocument document{shortened(stringMember(member(root, "info"), "title"), 200),
                         shortened(stringMember(member(root, "info"), "description"), 1000)};
    if (keyStyle)
        document.keyStyle = *keyStyle;
    else
        readKeyStyle(references, document);
    const std::vector<Listed> operations = listOperations(references, document.endpoints);
    if (operations.empty() && document.endpoints.empty())
        throw Failure(notOpenApi(Text::tr("The document describes no operations.")));

    auto server = root.contains("swagger") ? swaggerServerOf(root) : serverOf(root);
    if (!server && !operations.empty())
        server = ownServerOf(operations.front());
    document.serverUrl = server.value_or(QUrl("/"));

    // References let a small document describe a vast one, so what is built is held to the document's size.
    const std::size_t allowance = 4 * limits::mebibyte + 4 * text.size();
    const std::size_t schemaBytes =
        std::min(largestSchema, allowance / std::max<std::size_t>(operations.size(), 1));
    std::size_t weight = 0;
    for (const Listed& listed : operations) {
        Endpoint& endpoint = document.endpoints.emplace_back(describedEndpoint(root, listed));
        const auto read = attempt([&] {
            checkUsable(listed, endpoint.operation.path);
            readResponses(references, listed.operation, endpoint);
            readInputs(references, listed.item, listed.operation, document.keyStyle, schemaBytes, endpoint);
            readOwnServer(listed, document.serverUrl, endpoint);
        });
        if (!read)
            endpoint.whyNotOffered = read.error().summary;
        if (weight += weightOf(endpoint); weight > 8 * allowance)
            throw Failure({"document_too_large",
                           Text::tr("The document's references repeat its parts too often to import it.")});
    }
    return document;
}

} // namespace

Result<ApiDocument> importOpenApi(std::string_view text, const std::optional<KeyStyle>& keyStyle)
{
    return attempt([&] { return readDocument(text, keyStyle); });
}

} // namespace aik
