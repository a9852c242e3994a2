#include "Commands.h"
#include "server/Instance.h"

namespace aik::cli {
namespace {

void showStatus(Session& session, bool asJson)
{
    const auto running = Instance::ask(session.profile()).orThrow();
    const std::string folder = session.profile().folder().toStdString();
    if (!running) {
        if (asJson)
            printJson({{"running", false}, {"profile", folder}});
        else
            print("not running (profile " + folder + ")");
        throw QuietExit{1};
    }
    const char* mode = running->isDesktop ? "desktop" : "headless";
    const bool isPaused = session.settings()->preferences.paused;
    if (asJson)
        printJson({{"running", true},
                   {"profile", folder},
                   {"mode", mode},
                   {"pid", running->processId},
                   {"port", running->port},
                   {"url", endpointUrl(running->port)},
                   {"version", running->version},
                   {"paused", isPaused}});
    else
        print(std::string(isPaused ? "paused" : "running") + " on " + endpointUrl(running->port) + " (" + mode
              + ", version " + running->version + ", process " + std::to_string(running->processId) + ")");
    if (!running->problem.empty())
        say(running->problem);
}

void stopInstance(Session& session)
{
    if (!Instance::ask(session.profile(), Instance::Command::Stop).orThrow())
        return say("The connector is not running.");
    if (!Instance::waitUntilFree(session.profile(), std::chrono::seconds(15)))
        throw Failure({"instance_unresponsive",
                       Text::tr("The connector was asked to stop but is still running."),
                       Text::tr("End it in the system's task manager.")});
    say("Stopped.");
}

} // namespace

void addInstanceCommands(CLI::App& program, Session& session)
{
    const auto asJson = std::make_shared<bool>();
    CLI::App* status =
        program.add_subcommand("status", "Show whether the connector runs; exit code 1 if not");
    addJsonFlag(*status, *asJson);
    status->callback([&session, asJson] { showStatus(session, *asJson); });

    program.add_subcommand("stop", "Stop the connector, with or without a window")->callback([&session] {
        stopInstance(session);
    });
}

} // namespace aik::cli
