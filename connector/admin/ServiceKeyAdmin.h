#pragma once

#include "gateway/Gateway.h"

#include <variant>

/// What the operator can do with service keys.
namespace aik {

/// The key itself, for the keychain; or the variable or file that will hold it.
using KeyInput = std::variant<Secret, KeyLocation>;

/// Runs `change` once the key is where it belongs, and takes it out of the keychain again if that fails.
/// `change` gets a ServiceKey whose label and origin it must fill in.
void storeServiceKey(Workspace& workspace, const KeyInput& input,
                     const std::function<AdminAction(SettingsEdit&, ServiceKey)>& change,
                     const Callback<>& done);

/// Adds the key to `service`, pinned to its origin, with the grant that lets it serve as the local bearer.
/// Throws Failure.
void attachServiceKey(SettingsEdit& edit, ServiceConfig& service, ServiceKey key);

/// The key that `input` stands for, pinned to the address of `definition`, as Gateway::tryOut() takes it.
void resolveKeyInput(Workspace& workspace, const ServiceDefinition& definition, const KeyInput& input,
                     const Callback<PinnedKey>& done);

void addServiceKey(Workspace& workspace, const std::string& service, const std::string& label,
                   const KeyInput& input, const Callback<>& done);

enum class KeyTest { Required, Skipped };

/// Tries the new key on the service first, and keeps the old one where that fails.
void rotateServiceKey(Gateway& gateway, const std::string& service, const std::string& label,
                      const KeyInput& input, const Callback<>& done, KeyTest test = KeyTest::Required);

/// What stayed behind although a removal has taken effect.
struct Leftovers {
    std::optional<Error> keychain;         ///< Why the key is still in the keychain.
    std::vector<std::string> strandedKeys; ///< Access keys that used it, and fail until they get another.
};

void removeServiceKey(Workspace& workspace, const std::string& service, const std::string& label,
                      const Callback<Leftovers>& done);

/// The keychain entry of the key, or empty where it is kept elsewhere.
std::string keychainEntryOf(const ServiceKey& key);

} // namespace aik
