#pragma once

#include "store/ServiceConfig.h"

#include <optional>

namespace aik {

enum class Access { Read, Ask, Full };
template <>
inline constexpr auto enumNames<Access> = names("read", "ask", "full");

/// What a key may do. A request gets the intersection of this and its service's rules.
struct Permissions {
    Access access = Access::Read;
    std::set<std::string, std::less<>> scopes; ///< Empty for all.
    std::set<std::string, std::less<>> toolsOff;
    /// Writes that need no approval: by tool name or route, the digest of the tool as the person saw it.
    std::map<std::string, std::string, std::less<>> alwaysAllowed;
    std::optional<int> budget; ///< Cost units a minute.
    std::optional<Timestamp> expires;

    bool operator==(const Permissions&) const = default;
};

/// The right to call one service, held by an access key or by a stored service key used as the local bearer.
struct Grant {
    enum class Holder { AccessKey, ServiceKey };
    enum class State { Active, Expired, Revoked };

    std::string id; ///< Random, and never used again, unlike the label.
    Holder holder = Holder::AccessKey;
    std::string label; ///< `<service>/<label>` for a service key.
    std::string service;
    std::string serviceKey = defaultKeyLabel; ///< The label of the service key that its calls carry.
    Permissions permissions;

    std::string hash; ///< hashOfKey() of an access key. A service key has none.
    std::string fingerprint;
    std::string keychainEntry; ///< Empty where the key could not be kept and was shown once.
    std::string app;           ///< The AI app whose config we wrote it into; may be empty.
    Timestamp created;
    std::optional<Timestamp> revoked;

    State stateAt(Timestamp time) const;
    std::string actor() const { return "ai-consumer:" + label; }
};
template <>
inline constexpr auto enumNames<Grant::Holder> = names("access-key", "service-key");
template <>
inline constexpr auto enumNames<Grant::State> = names("active", "expired", "revoked");

/// SHA-256 in hex. Access keys are 256 random bits, so a slow hash would add nothing.
std::string hashOfKey(std::string_view key);

} // namespace aik
