#pragma once

#include "base/EnumNames.h"
#include "base/Result.h"

#include <CLI/CLI.hpp>

#include <memory>

/// What commands share in declaring and reading their options.
namespace aik::cli {

/// The command line itself is wrong: exit code 2.
class WrongCall : public Failure {
public:
    using Failure::Failure;
};

/// The command has said all there is to say, and exits with this code.
struct QuietExit {
    int code;
};

/// The value of something typed on the command line. Throws WrongCall.
template <typename T>
T typed(Result<T> result)
{
    if (!result)
        throw WrongCall(result.error());
    return std::move(*result);
}

template <typename Enum>
std::string choicesOf()
{
    return joined({enumNames<Enum>.begin(), enumNames<Enum>.end()}, "|");
}

/// An option that takes one of an enum's names. `target` may be the enum or an optional one.
template <typename Enum, typename Target>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Target& target, const std::string& help)
{
    const auto read = [&target, name](const std::string& text) {
        const auto choice = enumNamed<Enum>(text);
        if (!choice)
            throw CLI::ValidationError(name, "choose one of " + choicesOf<Enum>());
        target = *choice;
    };
    return command.add_option_function<std::string>(name, read, help)->type_name(choicesOf<Enum>());
}

/// An option that may be given many times, with one value each.
CLI::Option* addRepeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                           const std::string& valueName, const std::string& help);

/// Without its option groups, which CLI11 keeps as subcommands that have no name.
std::vector<const CLI::App*> subcommandsOf(const CLI::App& command);

void addJsonFlag(CLI::App& command, bool& target);

/// Throws WrongCall where a `set` command was given nothing but the name.
void requireAChange(const CLI::App& command);

} // namespace aik::cli
