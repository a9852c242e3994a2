#include "Commands.h"
#include "server/Connector.h"
#include "server/ProcessSetup.h"

namespace aik::cli {
namespace {

void serve(Session& session, std::optional<std::uint16_t> port)
{
    session.workspace().audit().open().orThrow();
    Connector connector(session.workspace());
    connector.start(port).orThrow();
    const auto announce = [&connector] {
        if (const InstanceStatus status = connector.status(); status.problem.empty())
            print("listening on " + endpointUrl(status.port));
        else
            say(status.problem);
    };
    QEventLoop loop;
    const auto stop = [&] { connector.stop([&loop] { loop.quit(); }); };
    QObject::connect(&connector, &Connector::statusChanged, &connector, announce);
    QObject::connect(&connector, &Connector::stopRequested, &connector, stop);
    onTermination(&connector, stop);
    announce();
    loop.exec();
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
