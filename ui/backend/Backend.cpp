#include "ui/backend/Backend.h"

namespace aik::ui {

Backend::Backend(Workspace& main, SettingsPtr settings)
    : m_main(main)
    , m_settings(std::move(settings))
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

const GrantUsage* Backend::usageOf(const Grant& grant) const
{
    const auto found = m_traffic.usage.find(grant.id);
    return found == m_traffic.usage.end() ? nullptr : &found->second;
}

void Backend::look(Workspace& workspace, bool wroteAudit)
{
    const Result<SettingsPtr> settings = workspace.settings().current();
    if (const SettingsPtr seen = settings ? *settings : nullptr;
        std::exchange(m_seenSettings, seen) != seen) {
        QMetaObject::invokeMethod(this, [this, settings] {
            m_settingsProblem = settings ? std::nullopt : std::optional(settings.error());
            if (settings)
                m_settings = *settings;
            emit settingsChanged();
        });
    }

    // The version tells only of other connections' writes.
    const Result<std::int64_t> version = workspace.audit().version();
    if (const std::int64_t seen = version ? *version : -1;
        std::exchange(m_seenAuditVersion, seen) == seen && !wroteAudit)
        return;
    const Result<Traffic> traffic = attempt([&] {
        return Traffic{workspace.audit().usage().orThrow(), workspace.audit().health().orThrow()};
    });
    QMetaObject::invokeMethod(this, [this, traffic] {
        m_traffic = traffic ? *traffic : Traffic{.problem = traffic.error()};
        emit trafficChanged();
    });
}

} // namespace aik::ui
