#include "doctor/Cures.h"

#include "admin/ConfigAdmin.h"
#include "admin/ServiceAdmin.h"
#include "server/HttpServer.h"

namespace aik {
namespace {

/// Near the default, where the system hands out no ports of its own.
std::uint16_t freePort()
{
    const std::uint16_t first = Preferences().port + 1;
    for (std::uint16_t port = first; port < first + 100; ++port) {
        if (HttpServer::checkPortIsFree(port))
            return port;
    }
    throw Failure({"port_in_use", Text::tr("No free port was found."), Text::tr("Choose one in Settings.")});
}

} // namespace

void repairEntry(Workspace& workspace, const Check& check, const Callback<>& done)
{
    const AppConnections connections(workspace);
    const Result<AppStatus> status =
        attempt([&] { return connections.statusOf(*AiApp::named(check.app).orThrow()).orThrow(); });
    if (!status)
        return done(status.error());
    const AppLink* link = status->linkTo(check.service);
    if (link == nullptr)
        return done({});
    connections.connect(
        ConnectRequest::repairing(status->app(), *link),
        [done](const Result<Connection>& repaired) { done(repaired ? Result<>() : repaired.error()); });
}

Result<> moveToFreePort(Workspace& workspace)
{
    return attempt([&] {
        setConfig(workspace, "port", std::to_string(freePort())).orThrow();
        // An entry that cannot be written shows in the next check.
        AppConnections(workspace).updateAll().orThrow();
    });
}

void unlockKeychain(Workspace& workspace, const std::string& service, const Callback<>& done)
{
    const auto keys =
        attempt([&] { return workspace.settings().current().orThrow()->service(service).orThrow()->keys; });
    if (!keys)
        return done(keys.error());
    const auto key =
        std::ranges::find_if(*keys, [](const ServiceKey& each) { return !keychainEntryOf(each).empty(); });
    if (key == keys->end())
        return done({});
    workspace.keychain().read(keychainEntryOf(*key), &workspace,
                              [done](const Result<Secret>& read) { done(read ? Result<>() : read.error()); });
}

Result<> resumeService(Workspace& workspace, const std::string& service)
{
    const auto settings = workspace.settings().current();
    if (settings && (*settings)->preferences.paused)
        return setConfig(workspace, "paused", "false");
    return changeService(workspace, service, [](ServiceConfig& config) { config.rules.paused = false; });
}

} // namespace aik
