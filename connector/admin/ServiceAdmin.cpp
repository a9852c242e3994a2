#include "admin/ServiceAdmin.h"

#include "admin/KeyAdmin.h"
#include "admin/Names.h"
#include "net/Upstream.h"
#include "services/ApiPath.h"
#include "services/relay/Preset.h"
#include "store/SettingsFormat.h"

#include <QDir>

namespace aik {
namespace {

void checkFolder(FolderSource& folder)
{
    const QFileInfo info(folder.path);
    const Text fix = Text::tr("Choose a folder that holds Markdown pages.");
    if (folder.path.isEmpty() || !info.exists())
        throw Failure({"folder_missing", Text::tr("The folder %1 does not exist.").arg(folder.path), fix});
    if (!info.isDir() || !info.isReadable())
        throw Failure(
            {"folder_missing", Text::tr("%1 is not a folder that you can read.").arg(folder.path), fix});
    folder.path = QDir::cleanPath(info.absoluteFilePath());
}

/// Checks what differs from `before`, so that a folder which is away does not keep its service from being
/// paused.
void checkDefinition(ServiceDefinition& definition, const ServiceDefinition& before)
{
    if (auto* folder = std::get_if<FolderSource>(&definition.source);
        folder != nullptr && definition.source != before.source)
        checkFolder(*folder);
    if (auto* server = std::get_if<McpSource>(&definition.source);
        server != nullptr && server->preset.empty() && definition.source != before.source) {
        if (const Preset* preset = Preset::matching(server->url))
            server->preset = preset->name;
    }
    if (!definition.blockedPaths.empty() && !hasPaths(definition.source))
        throw Failure({"block_unusable", Text::tr("This kind of service has no paths to block."),
                       Text::tr("Switch its tools off instead.")});
    for (const std::string& pattern : definition.blockedPaths) {
        // Such a pattern would match nothing, and leave open what the user believes is shut.
        const std::string_view text = trimmed(pattern);
        const bool isList = toQString(text).remove(' ').contains(",/");
        if (text.empty() || isList || !normalisedPath(text) || text.find(' ') < text.find('/'))
            throw Failure({"block_invalid", Text::tr("“%1” is not a path that can be blocked.").arg(pattern),
                           Text::tr("Give a path alone, without method or host, such as /admin/*.")});
    }
    if (const auto* api = std::get_if<OpenApiSource>(&definition.source);
        api != nullptr && api->baseUrl.hasQuery())
        throw Failure({"address_invalid", Text::tr("A base URL cannot have a query."),
                       Text::tr("Leave out the question mark and what follows it.")});
    if (!definition.caFile.isEmpty() && definition.caFile != before.caFile) {
        const QFileInfo file(definition.caFile);
        if (!file.isFile() || !file.isReadable())
            throw Failure({"ca_file_unreadable",
                           Text::tr("The certificate file %1 cannot be read.").arg(definition.caFile)});
        definition.caFile = file.absoluteFilePath();
    }
    if (definition.keyStyle && addressOf(definition.source).isEmpty())
        throw Failure(
            {"key_not_needed",
             Text::tr("The service %1 is on this computer's disk and takes no key.").arg(definition.name)});
    if (const auto& style = definition.keyStyle;
        style && style->place == KeyStyle::Place::Header && isFramingHeader(style->name))
        throw Failure(
            {"key_style_invalid", Text::tr("The key cannot be sent in the header %1.").arg(style->name)});
    if (definition.timeout < std::chrono::seconds(1) || definition.timeout > std::chrono::hours(24))
        throw Failure(
            {"timeout_invalid", Text::tr("The time limit must be between one second and one day.")});
    if (definition.resultLimit < limits::kibibyte || definition.resultLimit > limits::upstreamReply)
        throw Failure(
            {"result_limit_invalid", Text::tr("The result limit must be between 1 KiB and 16 MiB.")});
}

ServiceConfig newService(const Settings& settings, const ServiceRequest& request)
{
    ServiceConfig service{request.definition};
    service.definition.name = checkedName(service.name()).orThrow();
    service.definition.loaded = now();
    if (settings.service(service.name()))
        throw Failure({"service_exists", Text::tr("A service named “%1” exists already.").arg(service.name()),
                       Text::tr("Choose another name, or remove that service first.")});
    checkDefinition(service.definition, {});
    return service;
}

/// The stored members that differ.
Json changesBetween(const ServiceConfig& before, const ServiceConfig& after)
{
    const Json old = stored::toJson(before);
    const Json current = stored::toJson(after);
    Json changes = Json::object();
    for (const auto& item : current.items()) {
        if (item.key() != "keys" && item.key() != "loaded" && item.value() != member(old, item.key()))
            changes[item.key()] = item.value();
    }
    return changes;
}

} // namespace

bool hasPaths(const Source& source)
{
    if (const auto* server = std::get_if<McpSource>(&source))
        return !server->preset.empty() && Preset::named(server->preset).orThrow()->routes;
    return std::holds_alternative<OpenApiSource>(source) || std::holds_alternative<DocsSiteSource>(source);
}

Result<QUrl> parseAddress(std::string_view text)
{
    std::string shown(trimmed(text));
    const QUrl url(toQString(shown), QUrl::StrictMode);
    if (maskSecrets(shown) || !url.userInfo().isEmpty())
        return Error{"address_invalid",
                     Text::tr("The address holds a key or password, and addresses are stored as plain text."),
                     Text::tr("Give the address without it, and the key by itself.")};
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        return Error{"address_invalid", Text::tr("“%1” is not a web address.").arg(shown),
                     Text::tr("Give one that starts with https://.")};
    return url.adjusted(QUrl::RemoveFragment);
}

void addService(Workspace& workspace, const ServiceRequest& request, const Callback<>& done)
{
    const auto add = [request](SettingsEdit& edit, std::optional<ServiceKey> key) {
        ServiceConfig service = newService(edit.before(), request);
        if (key) {
            key->label = defaultKeyLabel;
            attachServiceKey(edit, service, std::move(*key));
        }
        edit.put(service);
        for (const auto& [name, content] : request.documents)
            edit.putDocument(service.name(), name, content);
        return AdminAction{"admin.service.add", service.name(), changesBetween({}, service)};
    };
    if (!request.key)
        return done(workspace.administer([&](SettingsEdit& edit) { return add(edit, std::nullopt); }));
    // What is wrong with the service is said before the keychain is troubled.
    if (const auto possible =
            attempt([&] { newService(*workspace.settings().current().orThrow(), request); });
        !possible)
        return done(possible);
    storeServiceKey(workspace, *request.key, add, done);
}

Result<> changeService(Workspace& workspace, const std::string& name,
                       const std::function<void(ServiceConfig&)>& edit, const Documents& documents)
{
    return workspace.administer([&](SettingsEdit& settings) {
        const ServiceConfig& before = *settings.before().service(name).orThrow();
        ServiceConfig service = before;
        edit(service);
        checkDefinition(service.definition, before.definition);
        settings.put(service);
        for (const auto& [documentName, content] : documents)
            settings.putDocument(service.name(), documentName, content);
        const Json changes = changesBetween(before, service);
        return AdminAction{documents.empty() ? "admin.service.set" : "admin.service.refresh", service.name(),
                           changes, changes == Json{{"paused", true}}};
    });
}

void removeService(Workspace& workspace, const std::string& name, const Callback<Leftovers>& done)
{
    std::vector<std::string> entries;
    const Result<> removed = workspace.administer([&](SettingsEdit& edit) {
        const ServiceConfig& service = *edit.before().service(name).orThrow();
        for (const ServiceKey& key : service.keys)
            entries.push_back(keychainEntryOf(key));
        Json revoked = Json::array();
        for (Grant grant : edit.before().grants) {
            if (grant.service != service.name() || grant.revoked)
                continue;
            grant.revoked = now();
            entries.push_back(std::exchange(grant.keychainEntry, {}));
            revoked.push_back(grant.label);
            edit.put(grant);
        }
        edit.removeService(service.name());
        return AdminAction{"admin.service.remove", service.name(), {{"revoked", revoked}}, true};
    });
    if (!removed)
        return done(removed.error());
    discardKeychainEntries(workspace, entries, [done](const Result<>& discarded) {
        done(Leftovers{discarded ? std::nullopt : std::optional(discarded.error())});
    });
}

} // namespace aik
