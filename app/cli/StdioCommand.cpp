#include "Commands.h"
#include "admin/ServiceAdmin.h"
#include "launcher/Launcher.h"

namespace aik::cli {

void addStdioCommand(CLI::App& program, Session& /*session*/)
{
    CLI::App* command = program.add_subcommand(
        "stdio", "Serve one AI app on stdin and stdout, with the key in AI_CONSUMER_KEY");
    CLI::Option* url = command->add_option("--url", "Go straight to this MCP server, not to the connector")
                           ->type_name("URL");
    command->callback([url] {
        runLauncher(*url ? std::optional(typed(parseAddress(url->as<std::string>()))) : std::nullopt);
    });
}

} // namespace aik::cli
