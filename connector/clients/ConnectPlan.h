#pragma once

#include "clients/AppConnections.h"

namespace aik {

/// What a ConnectRequest comes to, given the config and the keys as they are now.
struct ConnectPlan {
    AppStatus status;
    std::optional<AppLink> link; ///< What the app has for this service already.
    std::string entryName;
    Transport transport = Transport::Http;
    bool keepsOtherSettings = false;
    KeyRequest newKey; ///< For where the app has no key that it can go on using.

    /// Throws Failure.
    static ConnectPlan of(const ConnectRequest& request, const AppConnections& connections);

    /// Whether the link's grant is the app's own, and still good.
    bool keepsGrant() const;
    /// The entry as it should be, with what the user has added to ours.
    Json entryWith(const Secret& key, const Destination& destination) const;
    EntryChange changeTo(const Json& entry) const;
    /// Throws Failure where the file cannot take the entry.
    ConnectPreview preview(const Destination& destination) const;

    /// Gives the key that the app holds or is owed, with the access asked for. With `mayRotate`, a key that
    /// can no longer be read is replaced; without, a further one is issued, and the old one goes on working.
    void obtainKey(Workspace& workspace, bool mayRotate, const Callback<IssuedKey>& done) const;

private:
    const Json& oldEntry() const { return member(status.config.servers(), entryName); }
    bool isOurs() const { return link && link->entry && link->entryName == entryName; }
};

} // namespace aik
