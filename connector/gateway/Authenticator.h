#pragma once

#include "store/ServiceKeyRing.h"

#include <unordered_map>

namespace aik {

/// Finds the grant that a bearer holds, whether or not that is still active.
class Authenticator {
public:
    explicit Authenticator(ServiceKeyRing& serviceKeys);

    /// The grant lives as long as `settings`. Fails with `key_missing`, `key_unknown`, `key_ambiguous`, or
    /// the keychain's error where that keeps a likely service key from being compared.
    void findGrant(const SettingsPtr& settings, std::string_view bearer, const Callback<const Grant*>& done);

private:
    void findServiceKey(const SettingsPtr& settings, const Secret& bearer,
                        const Callback<const Grant*>& done);

    ServiceKeyRing& m_serviceKeys;
    SettingsPtr m_indexed;
    std::unordered_map<std::string_view, const Grant*> m_grantByHash;
    /// The access keys seen since the settings last changed, so that each is hashed once.
    std::unordered_map<std::string, const Grant*> m_grantByKey;
};

} // namespace aik
