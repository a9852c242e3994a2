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

} // namespace aik::cli
