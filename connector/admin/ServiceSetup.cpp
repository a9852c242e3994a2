#include "admin/ServiceSetup.h"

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

LoadedDocument storedDocument(Workspace& workspace, const ServiceDefinition& definition)
{
    LoadedDocument document{documentLocationOf(definition)};
    if (auto text = workspace.settings().document(definition.name, openApiDocumentName).orThrow()) {
        document.text = std::move(*text);
        document.api = std::make_shared<ApiDocument>(importOpenApi(document.text).orThrow());
    }
    return document;
}

/// For a definition whose document, if it has one, is the stored one.
std::vector<Text> storeRedefined(Workspace& workspace, const ServiceDefinition& wanted)
{
    ServiceRequest request{wanted};
    const LoadedDocument document =
        needsDocument(wanted) ? storedDocument(workspace, wanted) : LoadedDocument();
    if (document.api)
        useDocument(request, document, choicesIn(wanted.source, true)).orThrow();
    ServiceConfig changed;
    changeService(workspace, wanted.name, [&](ServiceConfig& service) {
        request.definition.loaded = service.definition.loaded;
        service.definition = request.definition;
        changed = service;
    }).orThrow();
    std::vector<Text> notices = noticesOfStrandedKeys(changed);
    if (document.api)
        std::ranges::move(noticesFor(changed.definition, document), std::back_inserter(notices));
    return notices;
}

} // namespace

void setUpService(Workspace& workspace, const ServiceRequest& request, bool modeIsChosen,
                  const Callback<std::vector<Text>>& done)
{
    const auto add = [&workspace, done](const ServiceRequest& complete, const std::vector<Text>& notices) {
        addService(workspace, complete,
                   [notices, done](const Result<>& added) { added ? done(notices) : done(added.error()); });
    };
    if (!needsDocument(request.definition))
        return add(request, {});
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

void redefineService(Workspace& workspace, const ServiceDefinition& wanted,
                     const Callback<std::vector<Text>>& done)
{
    auto stored =
        attempt([&] { return *workspace.settings().current().orThrow()->service(wanted.name).orThrow(); });
    if (!stored)
        return done(stored.error());
    if (!needsDocument(wanted) || documentLocationOf(wanted) == documentLocationOf(stored->definition))
        return done(attempt([&] { return storeRedefined(workspace, wanted); }));
    stored->definition.caFile = wanted.caFile;
    loadDocument(workspace, documentRequestFor(workspace, *stored, documentLocationOf(wanted)),
                 [&workspace, wanted, done](Result<LoadedDocument> document) {
                     done(document
                              ? replaceDocument(workspace, wanted.name, *document,
                                                [&](ServiceConfig& service) { service.definition = wanted; })
                              : document.error());
                 });
}

void reloadService(Workspace& workspace, const std::string& name, const Callback<std::vector<Text>>& done)
{
    const auto definition = attempt(
        [&] { return workspace.settings().current().orThrow()->service(name).orThrow()->definition; });
    if (definition && needsDocument(*definition))
        return refreshService(workspace, name, {}, done);
    const Result<> reloaded =
        changeService(workspace, name, [](ServiceConfig& service) { service.definition.loaded = now(); });
    reloaded ? done(std::vector<Text>()) : done(reloaded.error());
}

} // namespace aik
