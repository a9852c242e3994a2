#include "clients/AppConnections.h"

#include "clients/ConnectPlan.h"
#include "clients/EntryWriter.h"
#include "server/Instance.h"

#include <QDir>

namespace aik {
namespace {

Destination currentDestination(Workspace& workspace)
{
    const auto running = Instance::ask(workspace.profile());
    if (running && *running && (*running)->port != 0)
        return Destination::of(workspace.profile(), (*running)->port);
    const auto settings = workspace.settings().current();
    return Destination::of(workspace.profile(), (settings ? (*settings)->preferences : Preferences()).port);
}

Connection connectionOf(const ConnectPlan& plan, IssuedKey key, const Destination& destination)
{
    auto examples = examplesFor(plan.status.app(), plan.transport, plan.entryName, key.secret, destination);
    return {.key = std::move(key), .file = plan.status.config.place.path, .examples = std::move(examples)};
}

void checkMayWrite(const ConnectPlan& plan, const ConnectRequest& request, const Destination& destination)
{
    if (plan.preview(destination).change == EntryChange::Replaced && request.takeover == Takeover::Refuse)
        throw Failure({"entry_taken",
                       Text::tr("%1 already has an entry called “%2” that is not ours.")
                           .arg(request.app->name())
                           .arg(plan.entryName),
                       Text::tr("Rename that entry in %1, or choose to replace it (--replace).")
                           .arg(QDir::toNativeSeparators(plan.status.config.place.path))});
}

void revokeEach(Workspace& workspace, std::vector<std::string> labels, const Callback<>& done)
{
    if (labels.empty())
        return done({});
    const std::string label = labels.back();
    labels.pop_back();
    revokeKey(workspace, label, [&workspace, labels, done](const Result<>& revoked) {
        revoked ? revokeEach(workspace, labels, done) : done(revoked);
    });
}

} // namespace

ConnectRequest ConnectRequest::repairing(const AiApp& app, const AppLink& link)
{
    return {.app = &app,
            .service = link.grant.service,
            .access = link.grant.permissions.access,
            .entryName = link.entryName};
}

AppConnections::AppConnections(Workspace& workspace)
    : AppConnections(workspace, Machine::current(), currentDestination(workspace))
{
}

AppConnections::AppConnections(Workspace& workspace, Machine machine, Destination destination)
    : m_workspace(&workspace)
    , m_machine(std::move(machine))
    , m_destination(std::move(destination))
{
}

Result<AppStatus> AppConnections::statusOf(const AiApp& app, const std::vector<AppStatus>& earlier) const
{
    const auto known =
        std::ranges::find_if(earlier, [&](const AppStatus& status) { return &status.app() == &app; });
    return AppStatus::of(AppConfig::read(app, m_machine, known == earlier.end() ? nullptr : &known->config),
                         *m_workspace, m_destination);
}

Result<std::vector<AppStatus>> AppConnections::statuses(const std::vector<AppStatus>& earlier) const
{
    return attempt([&] {
        std::vector<AppStatus> all;
        for (const AiApp& app : AiApp::all())
            all.push_back(statusOf(app, earlier).orThrow());
        return all;
    });
}

Result<ConnectPreview> AppConnections::preview(const ConnectRequest& request) const
{
    return attempt([&] { return ConnectPlan::of(request, *this).preview(m_destination); });
}

void AppConnections::connect(const ConnectRequest& request, const Callback<Connection>& done) const
{
    const Result<ConnectPlan> planned = attempt([&] {
        ConnectPlan plan = ConnectPlan::of(request, *this);
        checkMayWrite(plan, request, m_destination);
        return plan;
    });
    if (!planned)
        return done(planned.error());
    planned->obtainKey(
        *m_workspace, true, [self = *this, plan = *planned, request, done](const Result<IssuedKey>& key) {
            if (!key)
                return done(key.error());
            const Result<Connection> connection = attempt([&] {
                // The keychain may have kept us waiting, and some apps rewrite their file all the time.
                ConnectPlan current = plan;
                current.status.config = AppConfig::read(*request.app, self.m_machine, &plan.status.config);
                checkMayWrite(current, request, self.m_destination);
                const Json entry = current.entryWith(key->secret, self.m_destination);
                Connection made = connectionOf(current, *key, self.m_destination);
                made.change = current.changeTo(entry);
                if (made.change != EntryChange::None)
                    made.backup = putEntry(*self.m_workspace, *request.app, *current.status.config.file,
                                           plan.entryName, entry, key->grant);
                return made;
            });
            std::vector<std::string> spent;
            if (!connection && !plan.keepsGrant())
                spent.push_back(key->grant.label);
            else if (connection && plan.link && plan.link->grant.stateAt(now()) == Grant::State::Expired
                     && plan.link->grant.app == request.app->id())
                spent.push_back(plan.link->grant.label);
            revokeEach(*self.m_workspace, spent, [connection, done](const Result<>&) { done(connection); });
        });
}

void AppConnections::issueOnly(const ConnectRequest& request, const Callback<Connection>& done) const
{
    const Result<ConnectPlan> planned = attempt([&] { return ConnectPlan::of(request, *this); });
    if (!planned)
        return done(planned.error());
    planned->obtainKey(*m_workspace, false,
                       [plan = *planned, destination = m_destination, done](const Result<IssuedKey>& key) {
                           done(key ? Result<Connection>(connectionOf(plan, *key, destination))
                                    : key.error());
                       });
}

void AppConnections::disconnect(const AiApp& app, const std::string& service,
                                const Callback<bool>& done) const
{
    bool hadEntry = false;
    const Result<std::vector<std::string>> labels = attempt([&] {
        const AppStatus status = statusOf(app).orThrow();
        if (status.config.problem)
            throw Failure(*status.config.problem);
        std::set<std::string> ids;
        for (const AppLink& link : status.links) {
            if (!link.entry || !equalsIgnoringCase(link.grant.service, trimmed(service)))
                continue;
            takeEntry(*m_workspace, app, ConfigFile::read(status.config.place.path, app.format()).orThrow(),
                      link);
            hadEntry = true;
            if (link.grant.app.empty())
                ids.insert(link.grant.id);
        }
        std::vector<std::string> owned;
        for (const SettingsPtr settings = m_workspace->settings().current().orThrow();
             const Grant& grant : settings->grants) {
            if (!grant.revoked && equalsIgnoringCase(grant.service, trimmed(service))
                && (grant.app == app.id() || ids.contains(grant.id)))
                owned.push_back(grant.label);
        }
        return owned;
    });
    if (!labels)
        return done(labels.error());
    revokeEach(*m_workspace, *labels,
               [done, didAnything = hadEntry || !labels->empty()](const Result<>& revoked) {
                   done(revoked ? Result<bool>(didAnything) : revoked.error());
               });
}

EntryUpdate AppConnections::rewrite(const AiApp& app, const AppLink& link, const Secret& key) const
{
    const Result<> written = attempt([&] {
        const ConfigFile file = ConfigFile::read(app.placeOn(m_machine).path, app.format()).orThrow();
        const Transport transport =
            app.supports(link.entry->transport()) ? link.entry->transport() : Transport::Launcher;
        const Json entry = ServerEntry::redirected(member(file.document().servers(), link.entryName),
                                                   m_destination.entryFor(app, transport, key));
        putEntry(*m_workspace, app, file, link.entryName, entry, link.grant);
    });
    return {&app, link.entryName, written ? std::nullopt : std::optional(written.error())};
}

Result<std::vector<EntryUpdate>> AppConnections::updateAll() const
{
    return attempt([&] {
        std::vector<EntryUpdate> updates;
        for (const AppStatus& status : statuses().orThrow()) {
            for (const AppLink& link : status.links) {
                if (link.isLeftBehind())
                    updates.push_back(rewrite(status.app(), link, link.entry->accessKey()));
                else if (status.config.problem && link.state == LinkState::Broken)
                    updates.push_back({&status.app(), link.entryName, status.config.problem});
            }
        }
        return updates;
    });
}

void AppConnections::rotateKey(const std::string& label, const Callback<Rotation>& done) const
{
    // Looked for first: afterwards nothing tells that an entry's key was this grant's.
    const Result<std::vector<AppStatus>> before = statuses();
    if (!before)
        return done(before.error());
    rotateAccessKey(*m_workspace, label, [self = *this, apps = *before, done](const Result<IssuedKey>& key) {
        if (!key)
            return done(key.error());
        Rotation rotation{*key};
        for (const AppStatus& status : apps) {
            for (const AppLink& link : status.links) {
                if (link.grant.id == key->grant.id && link.entry)
                    rotation.updates.push_back(self.rewrite(status.app(), link, key->secret));
                else if (link.grant.id == key->grant.id && status.config.problem)
                    rotation.updates.push_back({&status.app(), link.entryName, status.config.problem});
            }
        }
        done(std::move(rotation));
    });
}

} // namespace aik
