#pragma once

#include "clients/ServerEntry.h"
#include "store/Profile.h"

#include <cstdint>

namespace aik {

/// Where AI apps find this connector just now.
struct Destination {
    std::uint16_t port = 0;
    QString program; ///< The absolute path of `aik`.
    QString profile;
    /// Whether a launcher started with only HOME and PATH finds the profile without being told.
    bool profileIsDefault = false;

    static Destination of(const Profile& profile, std::uint16_t port);

    Json entryFor(const AiApp& app, Transport transport, const Secret& key) const;
    bool isAt(const QUrl& url) const;
    /// Why the entry does not lead here, if it does not.
    std::optional<Error> faultOf(const AiApp& app, const ServerEntry& entry) const;
};

} // namespace aik
