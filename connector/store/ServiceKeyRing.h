#pragma once

#include "store/Keychain.h"
#include "store/SettingsStore.h"

#include <QDateTime>

#include <map>
#include <vector>

namespace aik {

/// Fetches service keys from where they are kept, and holds them in memory. One object for each thread.
class ServiceKeyRing : public QObject {
    Q_OBJECT

public:
    explicit ServiceKeyRing(Keychain& keychain);

    /// Answers at once, except for the first read of a keychain entry. A file is read again when it has
    /// changed. A failure is not remembered, so unlocking the keychain is enough to recover.
    void fetch(const KeyLocation& location, Callback<Secret> done);

    /// For masking: every key in use, or its fingerprint while it has not been read, since that may prompt.
    const std::vector<Secret>& known() const { return m_known; }

    /// Forgets the keys that `settings` no longer has.
    void keepOnly(const Settings& settings);

private:
    struct Held {
        KeyLocation location;
        Secret secret;
        QDateTime fileChanged;
    };

    Held* held(const KeyLocation& location);
    Result<Secret> hold(const KeyLocation& location, Result<Secret> secret,
                        const QDateTime& fileChanged = {});
    Result<Secret> readFile(const KeyLocation& location);
    void readKeychain(const KeyLocation& location, Callback<Secret> done);
    void listKnown();

    Keychain& m_keychain;
    std::vector<Held> m_held;
    std::vector<ServiceKey> m_fingerprinted; ///< Those that have no prefix to be known by.
    std::vector<Secret> m_known;
    std::map<std::string, std::vector<Callback<Secret>>> m_waitingForEntry;
};

} // namespace aik
