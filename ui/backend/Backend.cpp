#include "ui/backend/Backend.h"

#include "admin/ConfigAdmin.h"

namespace aik::ui {

Backend::Backend(Workspace& main, SettingsPtr settings)
    : m_main(main)
    , m_settings(std::move(settings))
    , m_server(main)
    , m_admin(main, "admin")
    , m_reader(main, "audit reader")
{
    const auto watch = [this] {
        m_admin.run<void>(
            this,
            [this](Workspace& workspace, const Callback<>& done) {
                look(workspace, false);
                done({});
            },
            [this](Result<>) { m_watch.start(); });
    };
    m_watch.setSingleShot(true);
    m_watch.setInterval(400);
    connect(&m_watch, &QTimer::timeout, this, watch);
    watch();
}

Backend::~Backend() = default;

const ServiceConfig* Backend::service(std::string_view name) const
{
    const Result<const ServiceConfig*> found = m_settings->service(name);
    return found ? *found : nullptr;
}

const GrantUsage* Backend::usageOf(const Grant& grant) const
{
    for (const KeyReport& key : keys()) {
        if (key.grant.id == grant.id && key.usage)
            return &*key.usage;
    }
    return nullptr;
}

void Backend::configure(const std::string& name, const std::string& value, const QObject* context,
                        Callback<> done)
{
    change<void>(
        context, [name, value](Workspace& workspace) { return setConfig(workspace, name, value); },
        std::move(done));
}

void Backend::look(Workspace& workspace, bool wroteAudit)
{
    const Result<SettingsPtr> settings = workspace.settings().current();
    const SettingsPtr current = settings ? *settings : nullptr;
    const bool hasNewSettings = std::exchange(m_seenSettings, current) != current;
    // The version tells only of other connections' writes.
    const Result<std::int64_t> version = workspace.audit().version();
    const bool hasNewAudit =
        std::exchange(m_seenAuditVersion, version ? *version : -1) != (version ? *version : -1);
    // Keys expire and charts move on without any write.
    const bool isStale = now() - m_lastReport > std::chrono::minutes(1);
    if (!hasNewSettings && !hasNewAudit && !wroteAudit && !isStale)
        return;

    m_lastReport = now();
    Traffic traffic;
    if (Result<std::vector<KeyReport>> keys = listKeys(workspace))
        traffic.keys = std::move(*keys);
    if (Result<std::vector<ServiceHealth>> health = workspace.audit().health())
        traffic.health = std::move(*health);
    else
        traffic.problem = health.error();
    QMetaObject::invokeMethod(this, [this, settings, hasNewSettings, traffic] {
        m_traffic = traffic;
        m_settingsProblem = settings ? std::nullopt : std::optional(settings.error());
        if (hasNewSettings)
            take(settings ? *settings : m_settings);
        emit trafficChanged();
    });
}

void Backend::take(const SettingsPtr& settings)
{
    const bool hasNewPort =
        std::exchange(m_settings, settings)->preferences.port != settings->preferences.port;
    if (hasNewPort && serverState().phase == ServerState::Phase::Failed)
        m_server.start();
    emit settingsChanged();
}

} // namespace aik::ui
