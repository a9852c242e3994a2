#pragma once

#include "base/Secret.h"

#include <QObject>

namespace QKeychain {
class Job;
}

namespace aik {

/// A profile's entries in the OS keychain. Create it on the main thread, since QtKeychain's job queue has no
/// lock; call it from any. `done` runs later on the thread of `context`, unless that is gone.
///
/// Errors: `keychain_missing`, `keychain_locked`, `keychain_denied`, `keychain_unresponsive`,
/// `keychain_entry_missing`.
class Keychain : public QObject {
    Q_OBJECT

public:
    explicit Keychain(const std::string& profileId);

    /// Whether the keychain is there and unlocked. Never prompts.
    void check(const QObject* context, Callback<> done);
    void read(const std::string& entry, const QObject* context, Callback<Secret> done);
    void write(const std::string& entry, const Secret& secret, const QObject* context, Callback<> done);
    /// Succeeds only where the entry is really gone.
    void remove(const std::string& entry, const QObject* context, Callback<> done);

private:
    void run(const std::string& entry, const std::function<QKeychain::Job*()>& makeJob,
             const Callback<Secret>& done);
    Callback<Secret> confirming(const std::string& entry, const Secret& expected, Callback<Secret> done);
    void start(QKeychain::Job* job, bool isLocked, const Callback<Secret>& done);

    QString m_service;
};

} // namespace aik
