#include "clients/AppStatus.h"

#include "clients/AppRecord.h"
#include "store/Workspace.h"

#include <QDir>

#include <algorithm>

namespace aik {
namespace {

/// The grant that an entry stands for: the one whose key it holds or, where that key is no good, the app's
/// current one for the same service.
const Grant* grantBehind(const AiApp& app, const std::string& name, const Secret& key,
                         const Settings& settings, const AppRecord& record)
{
    const auto held = std::ranges::find(settings.grants, hashOfKey(key.reveal()), &Grant::hash);
    const bool isKnown = held != settings.grants.end();
    if (isKnown && !held->revoked)
        return &*held;
    const auto current = std::ranges::find_if(settings.grants, [&](const Grant& grant) {
        return !grant.revoked && grant.app == app.id() && record.written.contains(grant.id)
               && equalsIgnoringCase(grant.service, isKnown ? held->service : name);
    });
    if (current != settings.grants.end())
        return &*current;
    return isKnown ? &*held : nullptr;
}

std::optional<Error> keyFaultOf(const AiApp& app, const AppLink& link, const Settings& settings)
{
    const Text repair = Text::tr("Repair the entry to give it a new key, then restart %1.").arg(app.name());
    if (!settings.service(link.grant.service))
        return Error{"entry_service_removed",
                     Text::tr("%1 has an entry for “%2”, a service that was removed.")
                         .arg(app.name())
                         .arg(link.grant.service),
                     Text::tr("Disconnect it.")};
    if (link.grant.revoked)
        return Error{"key_revoked", Text::tr("%1 holds an access key that was revoked.").arg(app.name()),
                     repair};
    if (link.grant.stateAt(now()) == Grant::State::Expired)
        return Error{"key_expired", Text::tr("%1 holds an access key that has expired.").arg(app.name()),
                     repair};
    if (link.entry && !link.holdsKey())
        return Error{"entry_key_stale",
                     Text::tr("%1 holds an access key that has since been replaced.").arg(app.name()),
                     Text::tr("Repair the entry, then restart %1.").arg(app.name())};
    return std::nullopt;
}

std::optional<Error> entryFaultOf(const AppConfig& config, const AppLink& link,
                                  const Destination& destination)
{
    const Text name = config.app->name();
    if (config.problem)
        return config.problem;
    if (!link.entry)
        return Error{
            "entry_missing",
            Text::tr("The entry “%1” is gone from the config of %2.").arg(link.entryName).arg(name),
            Text::tr("Quit %1, which may be what rewrites the file, then repair the entry.").arg(name)};
    if (auto fault = destination.faultOf(*config.app, *link.entry))
        return fault;
    if (link.entry->isSwitchedOff)
        return Error{"entry_switched_off",
                     Text::tr("The entry “%1” is switched off in %2.").arg(link.entryName).arg(name),
                     Text::tr("Switch it on in the settings of %1.").arg(name)};
    return std::nullopt;
}

void findLinks(AppStatus& status, const Settings& settings, const AppRecord& record,
               const Destination& destination)
{
    for (const auto& server : status.config.servers().items()) {
        const ServerEntry entry = ServerEntry::from(server.value());
        const Secret key = entry.accessKey();
        if (key.isEmpty())
            continue;
        if (const Grant* grant = grantBehind(status.app(), server.key(), key, settings, record))
            status.links.push_back({*grant, server.key(), entry});
        else if (!destination.faultOf(status.app(), entry))
            status.strayEntries.push_back(server.key());
    }
    // Newest first, so that of several keys for one service the latest stands for the app.
    for (auto grant = settings.grants.rbegin(); grant != settings.grants.rend(); ++grant) {
        if (grant->app == status.app().id() && !grant->revoked && status.linkTo(grant->service) == nullptr)
            status.links.push_back({*grant, grant->service});
    }
}

} // namespace

bool AppLink::holdsKey() const
{
    return entry && hashOfKey(entry->accessKey().reveal()) == grant.hash;
}

bool AppLink::isLeftBehind() const
{
    return problem && (problem->code == "entry_address_stale" || problem->code.starts_with("launcher_"));
}

bool AppLink::canBeRepaired() const
{
    return problem && !problem->code.starts_with("config_") && problem->code != "entry_service_removed"
           && problem->code != "entry_switched_off";
}

AppConfig AppConfig::read(const AiApp& app, const Machine& machine, const AppConfig* earlier)
{
    AppConfig config{&app, app.isInstalledOn(machine), app.placeOn(machine)};
    if (!app.hasConfigFile())
        return config;
    if (earlier != nullptr && earlier->file && earlier->place.path == config.place.path
        && earlier->file->isCurrent())
        config.file = earlier->file;
    else if (Result<ConfigFile> file = ConfigFile::read(config.place.path, app.format()))
        config.file = std::move(*file);
    else
        config.problem = file.error();
    return config;
}

const Json& AppConfig::servers() const
{
    static const Json none;
    return file ? file->document().servers() : none;
}

std::optional<Error> AppConfig::warning() const
{
    const Text path = Text::verbatim(QDir::toNativeSeparators(place.path));
    if (file && file->hasBom())
        return Error{"config_bom",
                     Text::tr("%1 starts with a byte order mark, so %2 may ignore the whole file.")
                         .arg(path)
                         .arg(app->name()),
                     Text::tr("Save the file as UTF-8 without the mark.")};
    if (file && file->document().isTooLoose())
        return Error{"config_not_strict",
                     Text::tr("%1 has comments or trailing commas, so %2 may ignore the whole file.")
                         .arg(path)
                         .arg(app->name()),
                     Text::tr("Take them out in a text editor.")};
    return std::nullopt;
}

Result<AppStatus> AppStatus::of(AppConfig config, Workspace& workspace, const Destination& destination)
{
    return attempt([&] {
        AppStatus status{std::move(config)};
        const SettingsPtr settings = workspace.settings().current().orThrow();
        const AppRecord record = AppRecord::load(workspace.settings(), status.app());
        findLinks(status, *settings, record, destination);
        if (status.links.empty())
            return status;

        // A damaged audit store must not stand in the way of disconnecting.
        const auto usage = workspace.audit().usage();
        for (AppLink& link : status.links) {
            if (usage && usage->contains(link.grant.id))
                link.usage = usage->at(link.grant.id);
            const auto written = record.written.find(link.grant.id);
            const bool wasWritten = written != record.written.end();
            link.problem = keyFaultOf(status.app(), link, *settings);
            if (!link.problem && (link.entry || wasWritten))
                link.problem = entryFaultOf(status.config, link, destination);

            if (link.problem)
                link.state = LinkState::Broken;
            else if (link.usage && (!wasWritten || link.usage->lastUsed >= written->second))
                link.state = LinkState::Connected;
            else if (!link.entry && status.app().hasConfigFile())
                link.state = LinkState::NotSetUp;
        }
        return status;
    });
}

const AppLink* AppStatus::linkTo(std::string_view service, std::string_view entryName) const
{
    const AppLink* found = nullptr;
    for (const AppLink& link : links) {
        if (equalsIgnoringCase(link.grant.service, service)
            && (found == nullptr || link.entryName == (entryName.empty() ? link.grant.service : entryName)))
            found = &link;
    }
    return found;
}

} // namespace aik
