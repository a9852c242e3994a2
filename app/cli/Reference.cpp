#include "Reference.h"

#include "Options.h"
#include "base/Strings.h"
#include "base/Version.h"

#include <QRegularExpression>

namespace aik::cli {
namespace {

/// Positional arguments too, and those of its option groups.
std::vector<const CLI::Option*> optionsOf(const CLI::App& command)
{
    std::vector<const CLI::Option*> options;
    const auto add = [&](const CLI::App& owner) {
        for (const CLI::Option* each : owner.get_options()) {
            if (each != owner.get_help_ptr() && std::ranges::find(options, each) == options.end())
                options.push_back(each);
        }
    };
    add(command);
    for (const CLI::App* each : command.get_subcommands({})) {
        if (each->get_name().empty())
            add(*each);
    }
    return options;
}

/// Empty for a positional argument.
std::vector<std::string> spellingsOf(const CLI::Option& option)
{
    std::vector<std::string> names = option.get_lnames();
    for (std::string& name : names)
        name.insert(0, "--");
    return names;
}

/// Empty for a flag.
std::string valueNameOf(const CLI::Option& option)
{
    const std::string type = option.get_type_name();
    return option.get_items_expected_max() == 0 ? "" : type.substr(0, type.find(':'));
}

std::string roffLine(const std::string& text)
{
    QString line = toQString(text).simplified().replace('\\', "\\e").replace('-', "\\-");
    line.replace('\'', "\\(aq").replace('"', "\\(dq").replace("“", "\\(lq").replace("”", "\\(rq");
    return "\\&" + line.replace('|', "|\\:").toStdString() + '\n';
}

std::string manSection(const CLI::App& command, const std::string& path)
{
    std::string text;
    for (const CLI::App* each : subcommandsOf(command))
        text += manSection(*each, path + ' ' + each->get_name());
    if (!text.empty())
        return text;

    std::string heading = path;
    for (const CLI::Option* each : optionsOf(command)) {
        std::string name = each->get_name();
        if (!each->nonpositional())
            heading += each->get_required() ? ' ' + name : " [" + name + ']';
        else
            name = joined(spellingsOf(*each)) + ' ' + valueNameOf(*each);
        text += ".TP\n.B " + roffLine(name)
                + roffLine(each->get_description()
                           + (each->get_required() && each->nonpositional() ? " (required)" : ""));
    }
    if (const std::string example = command.get_footer(); !example.empty())
        text += ".PP\n" + roffLine(example);
    return ".SS " + roffLine(heading) + roffLine(command.get_description() + '.') + text;
}

} // namespace

std::string manPage(const CLI::App& program)
{
    return std::string(".TH AIK 1 \"\" \"") + productName + ' ' + productVersion + R"("
.nh
.ad l
.SH NAME
aik \- the command line of AIK Connector
.SH SYNOPSIS
.B aik
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
)" + roffLine(program.get_description())
           + ".SH COMMANDS\n" + manSection(program, program.get_name()) + R"(.SH ENVIRONMENT
.TP
.B AIK_HOME
The folder of the settings and the audit, in place of ~/.local/share/aik\-connector.
.SH EXIT STATUS
0 for success, 1 for failure and 2 for a wrong call.
.SH SEE ALSO
.BR aik\-desktop (1),
where F1 opens the manual.
)";
}

std::vector<std::string> completions(const CLI::App& program, const std::string& line)
{
    QStringList words = toQString(line).split(QRegularExpression("[ =]+"));
    const std::string begun = words.takeLast().toStdString();
    const std::string previous = words.value(words.size() - 1).toStdString();
    const CLI::App* command = &program;
    for (const QString& word : words) {
        for (const CLI::App* each : subcommandsOf(*command)) {
            if (each->get_name() == word.toStdString())
                command = each;
        }
    }

    std::vector<std::string> offers;
    const auto offer = [&](const std::string& word) {
        if (word.starts_with(begun))
            offers.push_back(word);
    };
    const std::vector<const CLI::Option*> options = optionsOf(*command);
    for (const CLI::Option* each : options) {
        const QString value = toQString(valueNameOf(*each));
        if (value.isEmpty() || std::ranges::count(spellingsOf(*each), previous) == 0)
            continue;
        // Choices are written in lower case, and placeholders in capitals.
        for (const QString& choice : value.split('|')) {
            if (choice.isLower())
                offer(choice.toStdString());
        }
        return offers;
    }
    for (const CLI::App* each : subcommandsOf(*command))
        offer(each->get_name());
    if (begun.starts_with('-')) {
        for (const CLI::Option* each : options)
            std::ranges::for_each(spellingsOf(*each), offer);
        offer("--help");
    }
    return offers;
}

} // namespace aik::cli
