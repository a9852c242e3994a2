#include "admin/ServiceDocuments.h"

#include "base/Origin.h"
#include "services/docs/Toolset.h"
#include "services/openapi/OperationChoice.h"

namespace aik {
namespace {

QUrl baseUrlIn(const LoadedDocument& document)
{
    const QUrl stated = document.api ? document.api->serverUrl : QUrl("/");
    const bool isDownloaded = document.location.contains(u"://");
    QUrl url = isDownloaded && !stated.isEmpty() ? QUrl(document.location).resolved(stated) : stated;
    if (url.scheme().isEmpty())
        url.setScheme("https");
    const auto address = parseAddress(url.adjusted(QUrl::RemoveQuery).toEncoded().toStdString());
    if (!address)
        throw Failure({"base_url_missing", Text::tr("The document does not say where the API is."),
                       Text::tr("Give its base URL (--base-url).")});
    return *address;
}

struct OperationCounts {
    std::size_t offered = 0;
    std::size_t setAside = 0;
};

OperationCounts countOperations(const ApiDocument& api, const ServiceDefinition& definition)
{
    OperationCounts counts;
    const OperationChoice choice(definition);
    for (const Endpoint& endpoint : api.endpoints) {
        if (choice.isSelected(endpoint))
            ++(choice.whyNotOffered(endpoint).isEmpty() ? counts.offered : counts.setAside);
    }
    return counts;
}

void checkTags(const ApiDocument& api, const std::vector<std::string>& tags)
{
    std::set<std::string> distinct;
    for (const Endpoint& endpoint : api.endpoints)
        distinct.insert(endpoint.tags.begin(), endpoint.tags.end());
    const std::vector known(distinct.begin(), distinct.end());
    for (const std::string& tag : tags) {
        if (!sharesTag(known, {tag}))
            throw Failure({"tag_unknown", Text::tr("No operation of the document has the tag “%1”.").arg(tag),
                           known.empty()
                               ? Text::tr("The document has no tags.")
                               : Text::tr("Its tags are: %1.").arg(utf8Prefix(joined(known), 2000))});
    }
}

std::vector<Text> noticesForSpec(const ApiDocument& spec)
{
    const auto namesTool = [](const Endpoint& each) { return enumNamed<DocsTool>(each.id).has_value(); };
    if (std::ranges::any_of(spec.endpoints, namesTool))
        return {};
    return {Text::tr("The OpenAPI document changes nothing: none of its operations has the name of a tool, "
                     "such as searchDocs, as its operationId.")};
}

void pointAtDocument(ServiceDefinition& definition, const LoadedDocument& document)
{
    if (auto* site = std::get_if<DocsSiteSource>(&definition.source))
        site->spec = document.location;
    if (auto* api = std::get_if<OpenApiSource>(&definition.source)) {
        api->document = document.location;
        api->baseUrl = api->baseUrlIsChosen ? api->baseUrl : baseUrlIn(document);
    }
    definition.loaded = std::max(now(), definition.loaded + std::chrono::milliseconds(1));
}

} // namespace

DocumentRequest documentRequestFor(Workspace& workspace, const ServiceRequest& request,
                                   const QString& location)
{
    DocumentRequest wanted{location, request.definition.caFile, request.definition.keyStyle};
    if (request.key && !addressOf(request.definition.source).isEmpty())
        wanted.key = [&workspace, definition = request.definition,
                      input = *request.key](const Callback<PinnedKey>& give) {
            resolveKeyInput(workspace, definition, input, give);
        };
    return wanted;
}

DocumentRequest documentRequestFor(Workspace& workspace, const ServiceConfig& service,
                                   const QString& location)
{
    DocumentRequest wanted{location, service.definition.caFile, service.definition.keyStyle};
    if (!service.keys.empty())
        wanted.key = [&workspace, key = service.keys.front()](const Callback<PinnedKey>& give) {
            workspace.serviceKeys().fetch(key.location, [origin = key.origin, give](Result<Secret> secret) {
                give(secret ? Result<PinnedKey>(PinnedKey{*secret, origin}) : secret.error());
            });
        };
    return wanted;
}

QString documentLocationOf(const ServiceDefinition& definition)
{
    if (const auto* api = std::get_if<OpenApiSource>(&definition.source))
        return api->document;
    const auto* site = std::get_if<DocsSiteSource>(&definition.source);
    return site != nullptr ? site->spec : QString();
}

Result<> useDocument(ServiceRequest& request, const LoadedDocument& document, const OpenApiChoices& choices)
{
    return attempt([&] {
        if (document.api)
            request.documents[openApiDocumentName] = document.text;
        if (auto* site = std::get_if<DocsSiteSource>(&request.definition.source)) {
            site->spec = document.location;
            return;
        }
        const bool isChosen = !choices.baseUrl.isEmpty();
        auto& source = request.definition.source.emplace<OpenApiSource>(
            OpenApiSource{document.location, isChosen ? choices.baseUrl : baseUrlIn(document), isChosen,
                          choices.mode.value_or(OpenApiMode::Tools), choices.tags});
        if (!document.api)
            return;
        checkTags(*document.api, choices.tags);
        if (!choices.mode
            && countOperations(*document.api, request.definition).offered > mostOperationsAsTools)
            source.mode = OpenApiMode::Explore;
    });
}

std::vector<Text> noticesFor(const ServiceDefinition& definition, const LoadedDocument& document)
{
    if (document.unreachable)
        return {
            Text::tr("The OpenAPI document cannot be fetched just now. %1 Refresh the service when it can.")
                .arg(document.unreachable->summary)};
    const auto* source = std::get_if<OpenApiSource>(&definition.source);
    if (source == nullptr)
        return noticesForSpec(*document.api);
    const OperationCounts counts = countOperations(*document.api, definition);
    const bool isLarge = counts.offered > mostOperationsAsTools;
    std::vector<Text> notices{Text::tr("Calls go to %1.").arg(source->baseUrl.toString())};
    if (source->mode == OpenApiMode::Tools)
        notices.push_back(Text::tr("Operations offered as tools: %1.").arg(counts.offered));
    else
        notices.push_back(
            Text::tr("Operations offered in explore mode, through list_endpoints, describe_endpoint "
                     "and api_call: %1.")
                .arg(counts.offered));
    if (isLarge && source->mode == OpenApiMode::Tools)
        notices.push_back(Text::tr("Many AI apps work badly with more than %1 tools. Choose fewer by tag, or "
                                   "use explore mode.")
                              .arg(mostOperationsAsTools));
    else if (isLarge)
        notices.push_back(Text::tr("Explore mode is the default above %1 operations. For a tool each, choose "
                                   "tools mode and select by tag.")
                              .arg(mostOperationsAsTools));
    if (counts.setAside > 0)
        notices.push_back(Text::tr("Operations set aside, each with its reason: %1.").arg(counts.setAside));
    if (!definition.keyStyle && !document.api->keyNotice.isEmpty())
        notices.push_back(document.api->keyNotice);
    return notices;
}

Result<std::vector<Text>> replaceDocument(Workspace& workspace, const std::string& name,
                                          const LoadedDocument& document,
                                          const std::function<void(ServiceConfig&)>& edit)
{
    if (document.unreachable)
        return *document.unreachable;
    ServiceConfig changed;
    const auto editAll = [&](ServiceConfig& service) {
        if (edit)
            edit(service);
        pointAtDocument(service.definition, document);
        changed = service;
    };
    if (const auto stored = changeService(workspace, name, editAll, {{openApiDocumentName, document.text}});
        !stored)
        return stored.error();
    std::vector<Text> notices = noticesFor(changed.definition, document);
    for (Text& notice : noticesOfStrandedKeys(changed))
        notices.push_back(std::move(notice));
    return notices;
}

void refreshService(Workspace& workspace, const std::string& name, const Callback<std::vector<Text>>& done)
{
    const auto request = attempt([&] {
        const SettingsPtr settings = workspace.settings().current().orThrow();
        const ServiceConfig& service = *settings->service(name).orThrow();
        const QString wanted = documentLocationOf(service.definition);
        if (wanted.isEmpty())
            throw Failure(
                {"document_not_used", Text::tr("The service %1 has no OpenAPI document.").arg(name)});
        return documentRequestFor(workspace, service, wanted);
    });
    if (!request)
        return done(request.error());
    loadDocument(workspace, *request, [&workspace, name, done](Result<LoadedDocument> document) {
        done(document ? replaceDocument(workspace, name, *document) : document.error());
    });
}

std::vector<Text> noticesOfStrandedKeys(const ServiceConfig& service)
{
    const std::string origin = originOf(addressOf(service.definition.source));
    std::vector<Text> notices;
    for (const ServiceKey& key : service.keys) {
        if (key.origin != origin)
            notices.push_back(
                Text::tr("The key “%1” was entered for %2 and will not be sent to %3. If the new "
                         "address is right, enter the key again by rotating it.")
                    .arg(key.label)
                    .arg(key.origin)
                    .arg(origin));
    }
    return notices;
}

} // namespace aik
