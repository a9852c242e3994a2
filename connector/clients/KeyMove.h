#pragma once

#include "clients/AppConnections.h"
#include "clients/PlainKey.h"
#include "gateway/Gateway.h"

/// Moves a key out of an AI app's config and into the keychain.
namespace aik {

/// A plain key that has been tried through the connector, and works.
struct MoveTrial {
    PlainKey found;
    ServiceDefinition service;
    bool serviceExists = false; ///< One of ours already has this address and this key.
    ServiceRules rules;
    CatalogPtr catalog;

    /// The tools that the app has now and would not have with that access.
    std::vector<std::string> vanishingTools(Access access) const;
};

/// Changes nothing. On the gateway's thread.
void tryMove(Gateway& gateway, const PlainKey& found, const Callback<MoveTrial>& done);

/// Adds the service and points the entry at it, under the name that it had. The entry uses the launcher,
/// since it used to work without a running connector. Where a step fails, the earlier ones are undone.
void moveKey(const AppConnections& connections, const MoveTrial& trial, Access access,
             const Callback<Connection>& done);

/// Our backups of the config at `path` that still hold the key.
QStringList backupsHolding(const QString& path, const Secret& key);
Result<> deleteBackups(const QStringList& backups);

} // namespace aik
