#pragma once

#include "base/EnumNames.h"
#include "base/Error.h"

#include <QElapsedTimer>

#include <chrono>
#include <optional>

namespace aik {

/// The links of the chain from an AI app to a service's tools, in order.
enum class Stage {
    Config,
    Launcher,
    Port,
    AccessKey,
    Audit,
    Keychain,
    Dns,
    Proxy,
    Tcp,
    Tls,
    Http,
    ServiceKey,
    Handshake,
    Tools
};
template <>
inline constexpr auto enumNames<Stage> = names("config", "launcher", "port", "access-key", "audit",
                                               "keychain", "dns", "proxy", "tcp", "tls", "http",
                                               "service-key", "handshake", "tools");

/// A word or two, for the picture of the chain.
Text titleOf(Stage stage);

/// `0.4 ms`, `38 ms` or `2.5 s`.
Text textOf(std::chrono::microseconds duration);

std::chrono::microseconds elapsedOn(const QElapsedTimer& clock);

/// From the least to the most worth telling.
enum class CheckStatus { Skipped, Ok, Warning, Failed };
template <>
inline constexpr auto enumNames<CheckStatus> = names("skipped", "ok", "warning", "failed");

/// A fix that the window can offer as a button.
enum class Remedy {
    None,
    OpenConfig,

    RepairEntry,

    OpenConnect,
    StartServer,
    MovePort,
    UnlockKeychain,
    OpenService,
    OpenKeys,
    Resume,
    OpenProfile
};

struct Check {
    Stage stage = Stage::Config;
    CheckStatus status = CheckStatus::Ok;
    /// What was found, good or bad. Its code is `ok` for a link that holds.
    Error finding;
    Remedy remedy = Remedy::None;
    std::string service; ///< Empty where it concerns every service.
    std::string app;     ///< The AI app's id, where it concerns one.
    std::optional<std::chrono::microseconds> duration;

    static Check ok(Stage stage, Text summary, std::optional<std::chrono::microseconds> duration = {});
    static Check warning(Stage stage, Error finding, Remedy remedy = Remedy::None);
    static Check failed(Stage stage, Error finding, Remedy remedy = Remedy::None);
    /// A link that this way to the service does not have.
    static Check notNeeded(Stage stage, Text reason);
    /// A link behind a broken one.
    static Check notReached(Stage stage);

    Check about(std::string serviceName, std::string appId = {}) &&;
    bool isTrouble() const { return status >= CheckStatus::Warning; }
};

} // namespace aik
