#pragma once

#include "base/Json.h"
#include "store/AuditStore.h"
#include "store/Keychain.h"
#include "store/Profile.h"
#include "store/ServiceKeyRing.h"
#include "store/SettingsStore.h"

#include <memory>

namespace aik {

/// What the audit says of something that the operator did.
struct AdminAction {
    std::string action; ///< Such as `admin.key.create`.
    std::string service;
    Json arguments = Json::object();
    /// It only takes access away, so it goes ahead even where the audit cannot be written.
    bool isUrgent = false;
};

/// One thread's way into a profile: its own connections to both stores, and the shared keychain. Being a
/// QObject, it is the context for callbacks that use it.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// On the main thread. `via` is what the audit says of the operator's actions.
    static Result<std::unique_ptr<Workspace>> open(const Profile& profile, Via via);
    /// A second one for the calling thread. `main` must outlive it.
    static Result<std::unique_ptr<Workspace>> openBeside(const Workspace& main);

    /// Throws Failure; use open().
    Workspace(Profile profile, Via via, std::shared_ptr<Keychain> keychain);

    const Profile& profile() const { return m_profile; }
    Via via() const { return m_via; }
    SettingsStore& settings() { return m_settings; }
    AuditStore& audit() { return m_audit; }
    Keychain& keychain() { return *m_keychain; }
    ServiceKeyRing& serviceKeys() { return m_serviceKeys; }

    /// Changes the settings and audits the change: both or neither. `steps` may throw Failure.
    Result<> administer(const std::function<AdminAction(SettingsEdit&)>& steps);
    /// Audits an action that changes no setting.
    Result<> record(const AdminAction& action);

private:
    AuditRow rowFor(const AdminAction& action) const;

    Profile m_profile;
    Via m_via;
    SettingsStore m_settings;
    AuditStore m_audit;
    std::shared_ptr<Keychain> m_keychain;
    ServiceKeyRing m_serviceKeys;
};

} // namespace aik
