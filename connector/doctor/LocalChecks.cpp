#include "doctor/LocalChecks.h"

#include "clients/AppConnections.h"
#include "doctor/PortCheck.h"
#include "gateway/Policy.h"

#include <QElapsedTimer>

#include <algorithm>

namespace aik {
namespace {

Check brokenLinkCheck(const AppLink& link)
{
    const Error& problem = *link.problem;
    const Stage stage = problem.code.starts_with("key_")        ? Stage::AccessKey
                        : problem.code.starts_with("launcher_") ? Stage::Launcher
                                                                : Stage::Config;
    if (problem.code == "entry_service_removed")
        return Check::warning(stage, problem, Remedy::OpenConnect);
    if (problem.code == "launcher_other_install" || problem.code == "entry_switched_off")
        return Check::warning(stage, problem, link.canBeRepaired() ? Remedy::RepairEntry : Remedy::None);
    return Check::failed(stage, problem, link.canBeRepaired() ? Remedy::RepairEntry : Remedy::OpenConfig);
}

void checkLink(std::vector<Check>& checks, const AppStatus& status, const AppLink& link)
{
    const Text app = status.app().name();
    const auto add = [&](Check check) {
        checks.push_back(std::move(check).about(link.grant.service, status.app().id()));
    };
    if (link.problem)
        add(brokenLinkCheck(link));
    if (const auto warning = link.entry ? status.config.warning() : std::nullopt) {
        // Until the app has called in, this is the likeliest reason why it has not.
        const Remedy remedy = warning->code == "config_bom" ? Remedy::RepairEntry : Remedy::OpenConfig;
        add(link.state == LinkState::Connected ? Check::warning(Stage::Config, *warning, remedy)
                                               : Check::failed(Stage::Config, *warning, remedy));
    }
    if (!link.entry || (link.problem && brokenLinkCheck(link).stage == Stage::Config))
        return;
    add(Check::ok(Stage::Config, Text::tr("%1 has the entry “%2”.").arg(app).arg(link.entryName)));
    if (link.problem)
        return;
    if (link.entry->transport() == Transport::Launcher)
        add(Check::ok(Stage::Launcher, Text::tr("%1 starts this connector's launcher.").arg(app)));
    if (link.state == LinkState::Waiting)
        add(Check::warning(Stage::AccessKey,
                           {"app_not_seen", Text::tr("%1 is set up, but has not called yet.").arg(app),
                            Text::tr("Quit %1 completely and open it again.").arg(app)}));
}

void checkApp(std::vector<Check>& checks, const AppStatus& status)
{
    for (const AppLink& link : status.links)
        checkLink(checks, status, link);
    const bool isTold =
        std::ranges::any_of(status.links, [](const AppLink& link) { return link.problem.has_value(); });
    if (status.config.problem && !isTold)
        checks.push_back(Check::warning(Stage::Config, *status.config.problem, Remedy::OpenConfig)
                             .about({}, status.app().id()));
    for (const std::string& entry : status.strayEntries) {
        const Error stray{"key_unknown",
                          Text::tr("The entry “%1” in %2 holds a key that this connector never issued.")
                              .arg(entry)
                              .arg(status.app().name()),
                          Text::tr("Connect the app again, and let that replace the entry.")};
        checks.push_back(
            Check::failed(Stage::AccessKey, stray, Remedy::OpenConnect).about({}, status.app().id()));
    }
}

/// An app whose config we cannot see shows itself only by being turned away.
void checkRefusals(std::vector<Check>& checks, Workspace& workspace, const Settings& settings)
{
    const auto rows =
        workspace.audit().list({.action = "ai.auth.refused", .since = now() - std::chrono::hours(1)}, 20);
    for (const AuditRow& row : rows ? *rows : std::vector<AuditRow>()) {
        const Grant* grant = settings.grantWithId(row.grantId);
        const bool isSettled =
            std::ranges::any_of(checks,
                                [&](const Check& check) {
                                    return check.finding.code == row.code && check.service == row.service;
                                })
            || (grant != nullptr
                && (checkActive(*grant) || (settings.grant(grant->label) && grant->revoked)));
        if (isSettled)
            continue;
        const Text caller = row.client.empty() ? Text::tr("An app") : Text::verbatim(row.client);
        const Text summary =
            grant == nullptr ? Text::tr("%1 has called without a key that the connector knows.").arg(caller)
            : grant->revoked
                ? Text::tr("%1 has called with the revoked key “%2”.").arg(caller).arg(grant->label)
                : Text::tr("%1 has called with the expired key “%2”.").arg(caller).arg(grant->label);
        checks.push_back(
            Check::warning(Stage::AccessKey,
                           {row.code, summary,
                            Text::tr("Connect that app again, then quit it completely and reopen it.")},
                           Remedy::OpenConnect)
                .about(row.service));
    }
}

Check accessCheck(const Settings& settings, const ServiceConfig& service)
{
    if (const Result<> running = checkNotPaused(settings, service); !running)
        return Check::failed(Stage::AccessKey, running.error(), Remedy::Resume);
    int active = 0;
    for (const Grant& grant : settings.grants) {
        if (grant.holder != Grant::Holder::AccessKey || grant.service != service.name()
            || !checkActive(grant))
            continue;
        if (const auto key = service.key(grant.serviceKey); !key && !service.keys.empty())
            return Check::failed(Stage::AccessKey, key.error(), Remedy::OpenKeys);
        ++active;
    }
    return active == 0 ? Check::notNeeded(Stage::AccessKey, Text::tr("The service has no access key yet."))
                       : Check::ok(Stage::AccessKey, Text::tr("Access keys that work: %1.").arg(active));
}

Check auditCheck(Workspace& workspace)
{
    QElapsedTimer clock;
    clock.start();
    const Result<> writable = workspace.audit().checkWritable();
    if (writable)
        return Check::ok(Stage::Audit, Text::tr("Calls can be recorded."), elapsedOn(clock));
    return Check::failed(
        Stage::Audit,
        {"audit_not_writable",
         Text::tr("Calls are refused, because they cannot be recorded. %1").arg(writable.error().summary),
         writable.error().fix, writable.error().detail},
        Remedy::OpenProfile);
}

} // namespace

std::vector<Check> localChecks(Workspace& workspace, const Settings& settings,
                               const std::vector<const ServiceConfig*>& services)
{
    std::vector<Check> checks;
    PortFinding port = checkPort(workspace.profile(), settings.preferences.port);
    const auto apps =
        AppConnections(workspace, Machine::current(), Destination::of(workspace.profile(), port.port))
            .statuses();
    if (!apps)
        checks.push_back(Check::failed(Stage::Config, apps.error(), Remedy::OpenProfile));
    std::set<Transport> transports;
    for (const AppStatus& status : apps ? *apps : std::vector<AppStatus>()) {
        checkApp(checks, status);
        for (const AppLink& link : status.links)
            transports.insert(link.entry ? link.entry->transport() : Transport::Http);
    }
    if (port.check.finding.code == "connector_not_running" && transports == std::set{Transport::Launcher}) {
        port.check.status = CheckStatus::Warning;
        port.check.finding.summary =
            Text::tr("The connector is not running. The launcher starts it when an AI app needs it.");
    }
    checks.push_back(std::move(port.check));
    checkRefusals(checks, workspace, settings);
    checks.push_back(auditCheck(workspace));

    for (const ServiceConfig* service : services) {
        const auto lacks = [&](Stage stage) {
            return std::ranges::none_of(checks, [&](const Check& check) {
                return check.stage == stage && check.service == service->name();
            });
        };
        if (lacks(Stage::Config))
            checks.push_back(
                Check::notNeeded(Stage::Config, Text::tr("No AI app's config has an entry for this service."))
                    .about(service->name()));
        if (lacks(Stage::Launcher))
            checks.push_back(
                Check::notNeeded(Stage::Launcher, Text::tr("No AI app uses the launcher for this service."))
                    .about(service->name()));
        checks.push_back(accessCheck(settings, *service).about(service->name()));
    }
    return checks;
}

} // namespace aik
