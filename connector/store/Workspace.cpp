#include "store/Workspace.h"

#include "store/SpaceReserve.h"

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
    const auto make = [&] { return std::make_unique<Workspace>(profile, via, nullptr); };
    auto opened = attempt(make);
    if (!isDiskTight(profile.folder())) {
        if (opened)
            fillReserve(profile.folder());
        return opened;
    }
    if (opened && (*opened)->audit().open())
        return opened;
    // Even to be read, a store needs room for SQLite's files beside it.
    const SpaceLoan loan(profile.folder());
    if (!opened)
        opened = attempt(make);
    if (opened)
        (void)(*opened)->audit().open();
    return opened;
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
    std::optional<SpaceLoan> loan;
    Result<> changed = m_settings.change([&](SettingsEdit& edit) {
        const AdminAction action = steps(edit);
        if (action.isUrgent)
            loan.emplace(m_profile.folder());
        // The two stores commit one after the other, and a crash may come between.
        row = rowFor(action);
        row.outcome = Outcome::Unknown;
        if (const auto written = m_audit.write({.rows = {&row}}); !action.isUrgent)
            written.orThrow();
    });
    if (row.id != 0) {
        row.outcome = changed ? Outcome::Ok : Outcome::Error;
        if (!changed)
            row.setProblem(changed.error(), {});
        (void)m_audit.write({.rows = {&row}});
    }
    return changed;
}

} // namespace aik
