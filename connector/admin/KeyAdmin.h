#pragma once

#include "gateway/ServiceRegistry.h"
#include "store/Workspace.h"

/// What the operator can do with access keys, and with the grants of service keys.
namespace aik {

struct KeyRequest {
    std::string label;
    std::string service;
    std::string serviceKey; ///< Empty for the service's first.
    Permissions permissions;
    std::string app;
};

struct IssuedKey {
    Grant grant;
    Secret secret;
    /// Why the keychain does not have it. The key works, but this is the only time that it can be shown.
    std::optional<Error> notKept;
};

void createAccessKey(Workspace& workspace, const KeyRequest& request, const Callback<IssuedKey>& done);

/// A new secret for the same grant; the old one stops working.
void rotateAccessKey(Workspace& workspace, const std::string& label, const Callback<IssuedKey>& done);

/// Fails with `key_not_kept`, or the keychain's error.
void revealAccessKey(Workspace& workspace, const Grant& grant, Callback<Secret> done);

/// Holds from the next request, whatever state the audit or the keychain is in.
void revokeKey(Workspace& workspace, const std::string& label, const Callback<>& done);

/// `edit` may change the permissions, the service key and the app; it may throw Failure.
Result<> changeKey(Workspace& workspace, const std::string& label, const std::function<void(Grant&)>& edit);

struct KeyReport {
    Grant grant;
    Grant::State state;
    bool expiresSoon; ///< Within a week.
    std::optional<GrantUsage> usage;
    std::optional<ServiceHealth> providerVerdict; ///< For a service key.
};

/// Oldest first. Usage is left out where the audit cannot be read.
Result<std::vector<KeyReport>> listKeys(Workspace& workspace);

/// A sentence on how many tools a key with these permissions does not see and why; empty where it sees all.
Text describeHiddenTools(const Offer& offer, const ServiceRules& rules, const Permissions& permissions);

/// Deletes keychain entries that nothing refers to any more, and tells of the first that would not go.
void discardKeychainEntries(Workspace& workspace, std::vector<std::string> entries, const Callback<>& done);

} // namespace aik
