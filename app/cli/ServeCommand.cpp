#include "Commands.h"
#include "server/Connector.h"
#include "server/ProcessSetup.h"
#include "store/Worker.h"

namespace aik::cli {
namespace {

void announce(const Connector& connector)
{
    if (const InstanceStatus status = connector.status(); status.problem.empty())
        print("listening on " + endpointUrl(status.port));
    else
        say(status.problem);
}

/// As in the desktop app, the connector has a thread of its own, and the main one serves the keychain.
void serve(Session& session, std::optional<std::uint16_t> port)
{
    std::unique_ptr<Connector> connector;
    Worker worker(session.workspace(), "gateway");
    const auto run = [&](Workspace& workspace, const Callback<>& ended) {
        const Result<> started = attempt([&] {
            workspace.audit().open().orThrow();
            connector = std::make_unique<Connector>(workspace);
            connector->start(port).orThrow();
        });
        if (!started)
            return ended(started);
        QObject::connect(connector.get(), &Connector::statusChanged, [&] { announce(*connector); });
        QObject::connect(
            connector.get(), &Connector::stopRequested, connector.get(),
            [&connector, ended] { connector->stop([ended] { ended({}); }); }, Qt::SingleShotConnection);
        announce(*connector);
    };
    QObject context;
    onTermination(&context, [&] {
        worker.post([&] {
            if (connector)
                emit connector->stopRequested();
        });
    });
    const Result<> served =
        await<void>([&](const Callback<>& done) { worker.run<void>(&context, run, done); });
    worker.post([&] { connector.reset(); });
    served.orThrow();
}

} // namespace

void addServeCommand(CLI::App& program, Session& session)
{
    CLI::App* command = program.add_subcommand("serve", "Run the connector without a window");
    CLI::Option* port = command->add_option("--port", "Listen here for this run; 0 takes any free port")
                            ->type_name("N")
                            ->check(CLI::Range(0, 65535).description(""));
    command->callback([&session, port] {
        serve(session, *port ? std::optional(port->as<std::uint16_t>()) : std::nullopt);
    });
}

} // namespace aik::cli
