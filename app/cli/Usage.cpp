#include "Usage.h"

#include "Options.h"
#include "base/Strings.h"

namespace aik::cli {
namespace {

std::vector<std::string> subcommandNames(const CLI::App& command)
{
    std::vector<std::string> names;
    for (const CLI::App* each : subcommandsOf(command))
        names.push_back(each->get_name());
    return names;
}

std::string describeStrays(const CLI::App& command, const std::vector<std::string>& strays)
{
    const auto option = std::ranges::find_if(strays, [](const auto& each) { return each.starts_with("--"); });
    std::string text = option == strays.end()
                           ? "There are more arguments than the command takes. Quote one that holds spaces."
                           : "The command has no option " + option->substr(0, option->find('=')) + ".";
    if (command.get_option_no_throw("--key-stdin") != nullptr)
        text += "\n     A key is never an argument: use --key-stdin, --key-env or --key-file.";
    return text;
}

} // namespace

std::string describeWrongCall(const CLI::App& program, const CLI::ParseError& error)
{
    const CLI::App* command = &program;
    std::string path = program.get_name();
    while (command->remaining().empty() && !command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
        path += ' ' + command->get_name();
    }
    const std::vector<std::string> strays = command->remaining();
    const std::vector<std::string> names = subcommandNames(*command);
    std::string text = error.what();
    if (!names.empty() && (strays.empty() || !strays.front().starts_with('-')))
        text = (strays.empty() ? "A subcommand is needed." : "There is no command “" + strays.front() + "”.")
               + " Choose one of these: " + joined(names) + ".";
    else if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
        text = describeStrays(*command, strays);
    return "aik: " + text + "\n     “" + path + " --help” shows how it is used.";
}

} // namespace aik::cli
