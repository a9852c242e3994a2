#include "ToolSwitches.h"

#include "Console.h"

namespace aik::cli {

void ToolSwitches::declare(CLI::App& command)
{
    addRepeatable(command, "--off", off, "TOOL", "Switch a tool off")->delimiter(',');
    addRepeatable(command, "--on", on, "TOOL", "Switch a tool on again")->delimiter(',');
}

void ToolSwitches::check(Session& session, const std::string& service, const ToolNameSet& toolsOff) const
{
    std::vector<std::string> names = off;
    std::ranges::copy_if(on, std::back_inserter(names),
                         [&](const std::string& tool) { return !toolsOff.contains(tool); });
    session.checkToolNames(service, names);
}

void ToolSwitches::applyTo(ToolNameSet& toolsOff) const
{
    for (const std::string& tool : on)
        toolsOff.erase(tool);
    toolsOff.insert(off.begin(), off.end());
}

void ToolSwitches::tellOfOthers(Session& session, const std::string& service) const
{
    if (off.empty())
        return;
    const auto offer = attempt([&] { return session.offer(service); });
    for (const std::string& tool : off) {
        if (const Text others = offer ? offer->catalog->describeOffWith(tool) : Text(); !others.isEmpty())
            say(others.english());
    }
}

} // namespace aik::cli
