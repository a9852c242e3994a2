#include "AppUpdates.h"
#include "Commands.h"
#include "admin/ConfigAdmin.h"
#include "server/Instance.h"

namespace aik::cli {
namespace {

struct ConfigOptions {
    std::string name;
    std::string value;
    bool updatesApps = false;
    bool asJson = false;
};

void listSettings(Session& session, bool asJson)
{
    Json list = Json::array();
    std::vector<TableRow> table{{"NAME", "VALUE", "MEANING"}};
    for (const ConfigEntry& entry : listConfig(session.settings()->preferences)) {
        list.push_back({{"name", entry.name}, {"value", entry.value}});
        table.push_back({entry.name,
                         entry.value.is_string() ? entry.value.get<std::string>() : dumpJson(entry.value),
                         entry.meaning.english()});
    }
    asJson ? printJson(list) : printTable(table, {});
}

void changeSetting(Session& session, const ConfigOptions& options)
{
    const std::uint16_t portBefore = session.settings()->preferences.port;
    const Result<> changed = setConfig(session.workspace(), options.name, options.value);
    if (!changed && changed.error().code.starts_with("setting_"))
        throw WrongCall(changed.error());
    changed.orThrow();
    if (session.settings()->preferences.port == portBefore)
        return;
    // Asking makes a running connector move at once.
    if (const auto running = Instance::ask(session.profile()); running && *running) {
        const InstanceStatus& status = **running;
        say("The connector is listening on " + endpointUrl(status.port) + ". " + status.problem);
    }
    options.updatesApps ? updateApps(session.workspace()) : offerToUpdateApps(session.workspace());
}

} // namespace

void addConfigCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<ConfigOptions>();
    CLI::App* config =
        program.add_subcommand("config", "Show or change the port and other settings")->require_subcommand(1);

    CLI::App* list = config->add_subcommand("list", "Show every setting with its meaning");
    addJsonFlag(*list, options->asJson);
    list->callback([&session, options] { listSettings(session, options->asJson); });

    CLI::App* set = config->add_subcommand("set", "Change a setting");
    set->add_option("NAME", options->name, "As “aik config list” shows it")->required();
    set->add_option("VALUE", options->value, "Its new value")->required();
    set->add_flag("--update-apps", options->updatesApps,
                  "With a new port, also update every AI app's config");
    set->footer("Example: aik config set port 24600");
    set->callback([&session, options] { changeSetting(session, *options); });
}

} // namespace aik::cli
