#include "Options.h"

namespace aik::cli {

CLI::Option* addRepeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                           const std::string& valueName, const std::string& help)
{
    return command.add_option(name, target, help + " (repeatable)")
        ->type_name(valueName)
        ->allow_extra_args(false);
}

std::vector<const CLI::App*> subcommandsOf(const CLI::App& command)
{
    return command.get_subcommands([](const CLI::App* each) { return !each->get_name().empty(); });
}

void addJsonFlag(CLI::App& command, bool& target)
{
    command.add_flag("--json", target, "Print JSON");
}

void requireAChange(const CLI::App& command)
{
    // The command itself and the name count too.
    if (command.count_all() <= 2)
        throw WrongCall({"nothing_to_change", Text::tr("There is nothing to change."),
                         Text::tr("Add --help to see the options.")});
}

void ToolSwitches::declare(CLI::App& command)
{
    addRepeatable(command, "--off", off, "TOOL", "Switch a tool off")->delimiter(',');
    addRepeatable(command, "--on", on, "TOOL", "Switch a tool on again")->delimiter(',');
}

std::vector<std::string> ToolSwitches::namesToCheck(const std::set<std::string, std::less<>>& toolsOff) const
{
    std::vector<std::string> names = off;
    std::ranges::copy_if(on, std::back_inserter(names),
                         [&](const std::string& tool) { return !toolsOff.contains(tool); });
    return names;
}

void ToolSwitches::applyTo(std::set<std::string, std::less<>>& toolsOff) const
{
    for (const std::string& tool : on)
        toolsOff.erase(tool);
    toolsOff.insert(off.begin(), off.end());
}

} // namespace aik::cli
