#include "clients/KeyMove.h"

#include "admin/ServiceAdmin.h"
#include "admin/ServiceTrial.h"
#include "base/Origin.h"
#include "gateway/Policy.h"
#include "services/relay/Preset.h"

#include <QDir>

namespace aik {
namespace {

ServiceDefinition serviceTaking(const PlainKey& found, const Settings& settings)
{
    const Preset* preset = Preset::matching(found.url, found.key.reveal());
    const McpSource source{found.url, preset == nullptr ? "" : preset->name};
    return {.name = freeServiceName(settings, source, found.entryName),
            .source = source,
            .keyStyle = found.keyStyle};
}

const ServiceConfig* serviceLike(const Settings& settings, const PlainKey& found)
{
    const auto like = std::ranges::find_if(settings.services, [&](const ServiceConfig& service) {
        const auto* source = std::get_if<McpSource>(&service.definition.source);
        return source != nullptr && source->url == found.url && !service.keys.empty()
               && service.keys.front().fingerprint == found.key.fingerprint();
    });
    return like == settings.services.end() ? nullptr : &*like;
}

void runTrial(Gateway& gateway, const MoveTrial& trial, const Callback<MoveTrial>& done)
{
    const PinnedKey key{trial.found.key, originOf(trial.found.url)};
    const auto service = gateway.registry().trialService(trial.service, onlyKey(key));
    const auto listTools = [&gateway, service, trial, done] {
        service->catalog({.via = gateway.workspace().via()},
                         [service, trial, done](const CatalogPtr& catalog) {
                             if (catalog->problem)
                                 return done(*catalog->problem);
                             MoveTrial tried = trial;
                             tried.catalog = catalog;
                             done(std::move(tried));
                         });
    };
    // Listing is test enough, and spares the quota, unless the server lists its tools to any key.
    const Preset* preset = Preset::of(std::get<McpSource>(trial.service.source));
    if (preset == nullptr || preset->keyTestTool.empty())
        return listTools();
    service->probe(defaultKeyLabel, [listTools, done](const Result<Text>& probed) {
        probed ? listTools() : done(probed.error());
    });
}

} // namespace

std::vector<std::string> MoveTrial::vanishingTools(Access access) const
{
    const Permissions permissions{.access = access};
    const ToolNameSet noneHeld;
    const Policy policy(rules, permissions, noneHeld);
    std::vector<std::string> names;
    for (const Tool& tool : catalog->tools()) {
        if (!policy.judgeUnseen(tool))
            names.push_back(tool.name);
    }
    for (const SetAside& tool : catalog->setAside)
        names.push_back(tool.name);
    return names;
}

void tryMove(Gateway& gateway, const PlainKey& found, const Callback<MoveTrial>& done)
{
    const Result<SettingsPtr> settings = gateway.registry().refresh();
    if (found.obstacle || !settings)
        return done(found.obstacle ? *found.obstacle : settings.error());
    const MoveTrial fresh{found, serviceTaking(found, **settings)};
    const ServiceConfig* like = serviceLike(**settings, found);
    if (like == nullptr)
        return runTrial(gateway, fresh, done);
    gateway.workspace().serviceKeys().fetch(like->keys.front().location, [&gateway, fresh, known = *like,
                                                                          done](
                                                                             const Result<Secret>& stored) {
        const bool isSame = stored && stored->matches(fresh.found.key.reveal());
        runTrial(gateway, isSame ? MoveTrial{fresh.found, known.definition, true, known.rules} : fresh, done);
    });
}

void moveKey(const AppConnections& connections, const MoveTrial& trial, Access access,
             const Callback<Connection>& done)
{
    const PlainKey& found = trial.found;
    const auto current =
        PlainKey::findIn(AppConfig::read(*found.app, connections.machine()), connections.destination());
    if (std::ranges::none_of(current, [&](const PlainKey& each) {
            return each.entryName == found.entryName && each.url == found.url
                   && each.key.matches(found.key.reveal());
        }))
        return done(Error{"config_changed",
                          Text::tr("The entry “%1” has changed since it was tested.").arg(found.entryName),
                          Text::tr("Try again.")});

    const ConnectRequest request{found.app,           trial.service.name, access,
                                 Transport::Launcher, Takeover::Redirect, found.entryName};
    if (trial.serviceExists)
        return connections.connect(request, done);
    addService(connections.workspace(), {trial.service, found.key},
               [connections, request, done](const Result<>& added) {
                   if (!added)
                       return done(added.error());
                   connections.connect(
                       request, [connections, request, done](const Result<Connection>& connection) {
                           if (connection)
                               return done(connection);
                           removeService(connections.workspace(), request.service,
                                         [connection, done](const Result<Leftovers>&) { done(connection); });
                       });
               });
}

QStringList backupsHolding(const QString& path, const Secret& key)
{
    QStringList backups = ConfigFile::backupsOf(path);
    backups.removeIf([&](const QString& backup) {
        QFile file(backup);
        return file.open(QFile::ReadOnly)
               && !file.readAll().contains(QByteArray::fromStdString(key.reveal()));
    });
    return backups;
}

Result<> deleteBackups(const QStringList& backups)
{
    for (const QString& backup : backups) {
        if (QFile file(backup); !file.remove() && file.exists())
            return Error{"backup_not_deleted",
                         Text::tr("%1 could not be deleted.").arg(QDir::toNativeSeparators(backup)),
                         Text::tr("Delete it by hand."), file.errorString().toStdString()};
    }
    return {};
}

} // namespace aik
