#include "Commands.h"
#include "Reference.h"
#include "Usage.h"
#include "base/Version.h"
#include "server/ProcessSetup.h"

#include <QCoreApplication>

#include <cstdio>

namespace aik::cli {
namespace {

constexpr int failureExit = 1;
constexpr int wrongCallExit = 2;

int runProgram(QStringList arguments)
{
    Session session;
    CLI::App program("AIK Connector keeps your API keys and serves their services to AI apps over MCP.",
                     "aik");
    program.set_version_flag("--version", std::string("aik ") + productVersion);
    const std::string footer = "The profile is the folder $AIK_HOME, or else "
                               + Profile::defaultFolder().toStdString()
                               + ".\nRun “aik COMMAND --help” for a command's options.";
    program.require_subcommand(0, 1);
    for (const auto add : {
             addServeCommand,
             addInstanceCommands,
             addConfigCommand,
             addServiceCommand,
             addKeyCommand,
             addToolsCommand,
             addCallCommand,
             addAuditCommand,
             addStdioCommand,
             addConnectCommands,
             addMoveKeysCommand,
             addDoctorCommand,
         })
        add(program, session);
    // Set last, since commands would inherit it.
    program.footer(footer);
    if (arguments.size() < 2) {
        say(program.help());
        return wrongCallExit;
    }

    // For the installer and for bash, not for people.
    if (arguments[1] == "--man-page") {
        print(manPage(program));
        return 0;
    }
    if (arguments[1] == "--complete") {
        const QString line =
            qEnvironmentVariable("COMP_LINE").left(qEnvironmentVariableIntValue("COMP_POINT"));
        for (const std::string& word : completions(program, line.toStdString()))
            print(word);
        return 0;
    }
    if (arguments[1] == "help") {
        arguments.removeAt(1);
        arguments.append("--help");
    }

    // CLI11 takes them last first. They come from Qt, which reads them as Unicode on every system.
    std::vector<std::string> reversed;
    for (qsizetype i = arguments.size() - 1; i > 0; --i)
        reversed.push_back(arguments[i].toStdString());
    try {
        program.parse(std::move(reversed));
        if (std::ferror(stdout) != 0)
            throw Failure({"output_unwritable",
                           Text::tr("The command was carried out, but its output could not be written.")});
        return 0;
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        say(describeWrongCall(program, error));
        return wrongCallExit;
    } catch (const WrongCall& wrong) {
        say(wrong.error());
        return wrongCallExit;
    } catch (const Failure& failure) {
        say(failure.error());
        return failureExit;
    } catch (const QuietExit& quiet) {
        return quiet.code;
    }
}

} // namespace
} // namespace aik::cli

int main(int argc, char** argv)
{
    aik::setProcessLimits();
    const bool isLauncher = argc > 1 && std::string_view(argv[1]) == "stdio";
    aik::chooseEventLoops(!isLauncher);
    aik::useUtf8Streams();
    const QCoreApplication application(argc, argv);
    return aik::cli::runProgram(QCoreApplication::arguments());
}
