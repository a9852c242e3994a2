#include "doctor/PortCheck.h"

#include "base/Version.h"
#include "server/HttpServer.h"
#include "server/Instance.h"
#include "store/Settings.h"

#include <QElapsedTimer>

namespace aik {

PortFinding checkPort(const Profile& profile, std::uint16_t configuredPort)
{
    QElapsedTimer clock;
    clock.start();
    const auto running = Instance::ask(profile);
    if (!running)
        return {Check::failed(Stage::Port, running.error()), configuredPort};
    if (!*running || (*running)->port == 0) {
        if (const Result<> free = HttpServer::checkPortIsFree(configuredPort); !free)
            return {Check::failed(Stage::Port, free.error(), Remedy::MovePort), configuredPort};
        return {Check::failed(Stage::Port,
                              {"connector_not_running", Text::tr("The connector is not running."),
                               Text::tr("Open AIK Connector, or run “aik serve”.")},
                              Remedy::StartServer),
                configuredPort};
    }

    const InstanceStatus& status = **running;
    if (!status.problem.empty())
        return {Check::warning(Stage::Port,
                               {"port_in_use",
                                Text::tr("The connector could not move to port %1, and is still on %2.")
                                    .arg(configuredPort)
                                    .arg(status.port),
                                Text::tr("Choose another port."), status.problem},
                               Remedy::MovePort),
                status.port};
    if (status.version != productVersion)
        return {
            Check::warning(Stage::Port, {"connector_outdated",
                                         Text::tr("Version %1 of the connector is running, but this is %2.")
                                             .arg(status.version)
                                             .arg(productVersion),
                                         Text::tr("Quit the connector and start it again.")}),
            status.port};
    return {Check::ok(Stage::Port,
                      Text::tr("The connector is listening at %1.").arg(endpointUrl(status.port)),
                      elapsedOn(clock)),
            status.port};
}

} // namespace aik
