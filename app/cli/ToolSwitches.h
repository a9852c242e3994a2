#pragma once

#include "Options.h"
#include "Session.h"

namespace aik::cli {

/// --off and --on, for a key or a service.
struct ToolSwitches {
    std::vector<std::string> off;
    std::vector<std::string> on;

    void declare(CLI::App& command);
    /// Throws WrongCall for a name that is no tool of the service. One in `toolsOff` can be switched on even
    /// after it has gone.
    void check(Session& session, const std::string& service, const ToolNameSet& toolsOff) const;
    void applyTo(ToolNameSet& toolsOff) const;
    /// Names the tools that have gone off along with those asked for.
    void tellOfOthers(Session& session, const std::string& service) const;
};

} // namespace aik::cli
