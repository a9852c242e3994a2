#include "admin/ServiceSetup.h"

#include "services/relay/Preset.h"

namespace aik {
namespace {

bool needsDocument(const ServiceDefinition& definition)
{
    return std::holds_alternative<OpenApiSource>(definition.source)
           || !documentLocationOf(definition).isEmpty();
}

OpenApiChoices choicesIn(const Source& source, bool modeIsChosen)
{
    const auto* api = std::get_if<OpenApiSource>(&source);
    if (api == nullptr)
        return {};
    return {api->baseUrlIsChosen ? api->baseUrl : QUrl(),
            modeIsChosen ? std::optional(api->mode) : std::nullopt, api->tags};
}

/// A document that is missing or no longer imports must not keep the service from being paused or mended.
LoadedDocument storedDocument(Workspace& workspace, const ServiceDefinition& definition)
{
    LoadedDocument document{documentLocationOf(definition)};
    if (const auto text = workspace.settings().document(definition.name, openApiDocumentName);
        text && *text) {
        if (auto api = importOpenApi(**text))
            document.api = std::make_shared<ApiDocument>(std::move(*api));
    }
    return document;
}

/// Checks the tags against the document, and takes the base URL from it unless the user has chosen one.
Result<Redefinition> fittedToDocument(Redefinition change)
{
    if (change.document.unreachable)
        return *change.document.unreachable;
    if (!change.document.api || (!change.isDocumentNew && change.wanted.source == change.before.source))
        return change;
    ServiceRequest request{change.wanted};
    if (const auto used = useDocument(request, change.document, choicesIn(change.wanted.source, true)); !used)
        return used.error();
    change.wanted = request.definition;
    return change;
}

/// Someone who has chosen a plain MCP server is only told of the preset that its key suggests.
void hintAtPreset(Workspace& workspace, const ServiceRequest& request,
                  const Callback<std::vector<Text>>& done)
{
    const auto* server = std::get_if<McpSource>(&request.definition.source);
    if (server == nullptr || !request.key || !server->preset.empty()
        || Preset::matching(server->url) != nullptr)
        return done(std::vector<Text>());
    resolveKeyInput(workspace, request.definition, *request.key, [done](const Result<PinnedKey>& key) {
        std::vector<Text> hints;
        if (const Preset* preset = key ? Preset::matching({}, key->secret.reveal()) : nullptr)
            hints.push_back(
                Text::tr("This key looks like it is for %1. If so, add the service again with that "
                         "provider's preset and this address: it knows which calls only read, and "
                         "which to block.")
                    .arg(preset->title));
        done(std::move(hints));
    });
}

} // namespace

void setUpService(Workspace& workspace, const ServiceRequest& request, bool modeIsChosen,
                  const Callback<std::vector<Text>>& done)
{
    if (!needsDocument(request.definition))
        return addService(workspace, request, [&workspace, request, done](const Result<>& added) {
            added ? hintAtPreset(workspace, request, done) : done(added.error());
        });
    const auto add = [&workspace, done](const ServiceRequest& complete, const std::vector<Text>& notices) {
        addService(workspace, complete,
                   [notices, done](const Result<>& added) { added ? done(notices) : done(added.error()); });
    };
    loadDocument(workspace, documentRequestFor(workspace, request, documentLocationOf(request.definition)),
                 [=](Result<LoadedDocument> document) {
                     if (!document)
                         return done(document.error());
                     ServiceRequest complete = request;
                     const Result<> used =
                         useDocument(complete, *document, choicesIn(request.definition.source, modeIsChosen));
                     used ? add(complete, noticesFor(complete.definition, *document)) : done(used.error());
                 });
}

void prepareRedefinition(Workspace& workspace, const ServiceDefinition& wanted, bool refetches,
                         const Callback<Redefinition>& done)
{
    auto stored =
        attempt([&] { return *workspace.settings().current().orThrow()->service(wanted.name).orThrow(); });
    if (!stored)
        return done(stored.error());
    const ServiceDefinition before = stored->definition;
    if (!needsDocument(wanted))
        return done(Redefinition{before, wanted});
    if (!refetches && documentLocationOf(wanted) == documentLocationOf(before))
        return done(fittedToDocument({before, wanted, storedDocument(workspace, wanted)}));
    stored->definition.caFile = wanted.caFile;
    stored->definition.keyStyle = wanted.keyStyle;
    loadDocument(workspace, documentRequestFor(workspace, *stored, documentLocationOf(wanted)),
                 [before, wanted, done](Result<LoadedDocument> document) {
                     if (!document)
                         return done(document.error());
                     done(fittedToDocument({before, wanted, std::move(*document), true}));
                 });
}

Result<std::vector<Text>> storeRedefinition(Workspace& workspace, const Redefinition& change,
                                            const std::function<void(ServiceRules&)>& editRules)
{
    ServiceConfig changed;
    const auto edit = [&](ServiceConfig& service) {
        const auto loaded = service.definition.loaded;
        service.definition = change.wanted;
        service.definition.loaded = loaded;
        if (editRules)
            editRules(service.rules);
        changed = service;
    };
    if (change.isDocumentNew)
        return replaceDocument(workspace, change.wanted.name, change.document, edit);
    if (const Result<> stored = changeService(workspace, change.wanted.name, edit); !stored)
        return stored.error();
    if (change.wanted == change.before)
        return std::vector<Text>();
    std::vector<Text> notices = noticesOfStrandedKeys(changed);
    if (change.document.api)
        std::ranges::move(noticesFor(changed.definition, change.document), std::back_inserter(notices));
    return notices;
}

void redefineService(Workspace& workspace, const ServiceDefinition& wanted,
                     const Callback<std::vector<Text>>& done)
{
    prepareRedefinition(workspace, wanted, false, [&workspace, done](Result<Redefinition> change) {
        done(change ? storeRedefinition(workspace, *change) : change.error());
    });
}

void reloadService(Workspace& workspace, const std::string& name, const Callback<std::vector<Text>>& done)
{
    const auto definition = attempt(
        [&] { return workspace.settings().current().orThrow()->service(name).orThrow()->definition; });
    if (definition && needsDocument(*definition))
        return refreshService(workspace, name, done);
    const Result<> reloaded =
        changeService(workspace, name, [](ServiceConfig& service) { service.definition.loaded = now(); });
    reloaded ? done(std::vector<Text>()) : done(reloaded.error());
}

} // namespace aik
