#pragma once

#include "base/Secret.h"

#include <optional>

namespace aik {

/// A service key, with the only origin that it may be sent to.
struct PinnedKey {
    Secret secret;
    std::string origin;
};

/// Gives a service's key by label, as it is stored now, or nothing for a service that has no keys.
using KeySource = std::function<void(const std::string& label, Callback<std::optional<PinnedKey>>)>;

/// Gives this key under every label.
inline KeySource onlyKey(std::optional<PinnedKey> key)
{
    return [key = std::move(key)](const std::string&, const Callback<std::optional<PinnedKey>>& give) {
        give(key);
    };
}

} // namespace aik
