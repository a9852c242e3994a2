#include "store/Workspace.h"

namespace aik {

Workspace::Workspace(Profile profile, Via via, std::shared_ptr<Keychain> keychain)
    : m_profile(std::move(profile))
    , m_via(via)
    , m_settings(m_profile.settingsFile())
    , m_audit(m_profile.auditFile())
    , m_keychain(keychain ? std::move(keychain)
                          : std::make_shared<Keychain>(m_settings.current().orThrow()->profileId))
    , m_serviceKeys(*m_keychain)
{
}

Result<std::unique_ptr<Workspace>> Workspace::open(const Profile& profile, Via via)
{
    return attempt([&] { return std::make_unique<Workspace>(profile, via, nullptr); });
}

Result<std::unique_ptr<Workspace>> Workspace::openBeside(const Workspace& main)
{
    return attempt([&] { return std::make_unique<Workspace>(main.m_profile, main.m_via, main.m_keychain); });
}

AuditRow Workspace::rowFor(const AdminAction& action) const
{
    AuditRow row{.time = now(),
                 .actor = operatorActor,
                 .service = action.service,
                 .action = action.action,
                 .via = m_via};
    row.setArguments(action.arguments, m_serviceKeys.known());
    return row;
}

Result<> Workspace::record(const AdminAction& action)
{
    return m_audit.append(rowFor(action));
}

Result<> Workspace::administer(const std::function<AdminAction(SettingsEdit&)>& steps)
{
    AuditRow row;
    Result<> changed = m_settings.change([&](SettingsEdit& edit) {
        const AdminAction action = steps(edit);
        row = rowFor(action);
        if (const auto written = m_audit.write({.rows = {&row}}); !action.isUrgent)
            written.orThrow();
    });
    if (!changed && row.id != 0) {
        row.outcome = Outcome::Error;
        row.setProblem(changed.error(), {});
        (void)m_audit.write({.rows = {&row}});
    }
    return changed;
}

} // namespace aik
