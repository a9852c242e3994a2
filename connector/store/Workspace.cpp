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

} // namespace aik
