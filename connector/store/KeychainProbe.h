#pragma once

#include <QObject>

#include <functional>

namespace aik {

enum class KeychainState {
    Open,
    Locked,
    /// Locked, in a keychain whose jobs ask for the password and then tell the truth.
    Closed,
    Missing,
    Unresponsive
};

/// Asks the system about its keychain without touching an entry. On Linux a job alone cannot be trusted: a
/// locked keyring reports entries as absent, and deletions as done. Elsewhere jobs tell the truth, and the
/// answer is always Open.
void probeKeychain(QObject* context, const std::function<void(KeychainState)>& done);

} // namespace aik
