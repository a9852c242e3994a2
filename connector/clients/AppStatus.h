#pragma once

#include "clients/ConfigFile.h"
#include "clients/Destination.h"
#include "store/AuditRow.h"
#include "store/Grant.h"

namespace aik {

class Workspace;

/// Only what we have seen: `Connected` means that the app has called in since its entry was last written.
enum class LinkState { NotSetUp, Waiting, Connected, Broken };
template <>
inline constexpr auto enumNames<LinkState> = names("not-set-up", "waiting", "connected", "broken");

/// One AI app's way to one service.
struct AppLink {
    Grant grant;
    std::string entryName;
    std::optional<ServerEntry> entry; ///< None where the config has lost it, or it was pasted elsewhere.
    LinkState state = LinkState::Waiting;
    std::optional<Error> problem; ///< Why it is broken.
    std::optional<GrantUsage> usage;

    /// Whether the entry still holds the grant's key.
    bool holdsKey() const;
    /// Whether the only trouble is that the connector's port, program or profile has moved.
    bool isLeftBehind() const;
    bool canBeRepaired() const;
};

/// An AI app's config as it lies on the disk. Reading it needs no profile, so any thread may.
struct AppConfig {
    const AiApp* app = nullptr;
    bool isInstalled = false;
    ConfigPlace place;
    std::optional<ConfigFile> file; ///< None for the generic client, and where there is a `problem`.
    std::optional<Error> problem;

    /// Takes the file from `earlier` where that is still current.
    static AppConfig read(const AiApp& app, const Machine& machine, const AppConfig* earlier = nullptr);

    const Json& servers() const;
    /// What we can read but the app may not: a BOM, or comments where it takes none.
    std::optional<Error> warning() const;
};

/// A config, held against the keys that we issued and the requests that we saw.
struct AppStatus {
    AppConfig config;
    std::vector<AppLink> links;
    /// Entries that lead here with an access key that this profile does not know.
    std::vector<std::string> strayEntries;

    static Result<AppStatus> of(AppConfig config, Workspace& workspace, const Destination& destination);

    const AiApp& app() const { return *config.app; }
    /// Of several, the one whose entry has that name, or else the service's.
    const AppLink* linkTo(std::string_view service, std::string_view entryName = {}) const;
};

} // namespace aik
