#pragma once

#include "store/Grant.h"
#include "store/ServiceConfig.h"

#include <cstdint>
#include <memory>

namespace aik {

enum class ThemeChoice { System, Light, Dark };
template <>
inline constexpr auto enumNames<ThemeChoice> = names("system", "light", "dark");

enum class Language { System, English, French, German, Spanish };
template <>
inline constexpr auto enumNames<Language> = names("system", "en", "fr", "de", "es");

struct Preferences {
    std::uint16_t port = 24524;
    bool paused = false;   ///< Every service.
    int retentionDays = 0; ///< 0 keeps audit rows until the user prunes them.
    ThemeChoice theme = ThemeChoice::System;
    Language language = Language::System; ///< Of the window.
};

/// All settings as they were at one moment.
struct Settings {
    std::string profileId; ///< Random; keeps this profile's keychain entries apart from others'.
    Preferences preferences;
    std::vector<ServiceConfig> services; ///< By name.
    std::vector<Grant> grants;           ///< Oldest first, revoked ones too.

    /// Names and labels are found in any letter case. Fails with `service_unknown`.
    Result<const ServiceConfig*> service(std::string_view name) const;
    /// The grant of that label that is not revoked. Fails with `key_unknown`.
    Result<const Grant*> grant(std::string_view label) const;
    const Grant* grantWithId(std::string_view id) const;
};

using SettingsPtr = std::shared_ptr<const Settings>;

/// `http://127.0.0.1:PORT/mcp`
std::string endpointUrl(std::uint16_t port);

} // namespace aik
