#pragma once

#include "base/Secret.h"
#include "services/relay/Preset.h"

namespace aik {

/// What someone's paste says of a service. Reading it contacts nothing.
struct PastedService {
    QUrl address;                     ///< Empty where only a key of an unknown kind was pasted.
    Secret key;                       ///< Empty where there is none, or only a stand-in such as YOUR_KEY.
    const Preset* preset = nullptr;   ///< As Preset::matching() finds it.
    std::string name;                 ///< A snippet's name for the server.
    std::optional<KeyStyle> keyStyle; ///< Where a snippet sends the key other than as a bearer token.

    /// Reads a key, an address, or the snippet or command that a vendor gives for setting up an AI app.
    /// Fails with `snippet_unusable` or `key_is_ours`, or as a key or address does. No error quotes a
    /// snippet.
    static Result<PastedService> from(std::string_view text);
};

} // namespace aik
