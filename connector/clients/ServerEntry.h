#pragma once

#include "base/Headers.h"
#include "base/Secret.h"
#include "clients/AiApp.h"

namespace aik {

inline constexpr const char* profileVariable = "AIK_HOME";

/// One server in an AI app's config, whichever app's spelling it has.
struct ServerEntry {
    std::string url;
    Headers headers;
    QString command;
    std::vector<std::string> arguments;
    Json environment;
    bool isSwitchedOff = false;

    static ServerEntry from(const Json& entry);

    /// `old` with its way of connecting replaced by that of `fresh`. What the user added, such as a timeout
    /// or a list of approved tools, stays. Headers and variables stay only in an entry that was already ours.
    static Json redirected(Json old, const Json& fresh);

    Transport transport() const { return command.isEmpty() ? Transport::Http : Transport::Launcher; }
    /// Empty where it holds nothing shaped like one of our access keys.
    Secret accessKey() const;
};

} // namespace aik
