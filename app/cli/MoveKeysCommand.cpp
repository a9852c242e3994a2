#include "AppUpdates.h"
#include "Commands.h"
#include "base/Origin.h"
#include "clients/KeyMove.h"

namespace aik::cli {
namespace {

struct MoveOptions {
    std::string app;
    std::string entry;
    std::optional<Access> access;
    bool deletesBackups = false;
    bool asJson = false;
};

std::vector<PlainKey> plainKeysOf(const AppConnections& connections)
{
    return PlainKey::findIn(connections.statuses().orThrow(), connections.destination());
}

void listPlainKeys(Session& session, bool asJson)
{
    Json list = Json::array();
    std::vector<TableRow> table{{"APP", "ENTRY", "SERVER", "KEY", "NOTE"}};
    for (const PlainKey& found : plainKeysOf(AppConnections(session.workspace()))) {
        const std::string obstacle = found.obstacle ? found.obstacle->summary.english() : "";
        list.push_back({{"app", found.app->id()},
                        {"entry", found.entryName},
                        {"origin", originOf(found.url)},
                        {"fingerprint", found.key.fingerprint()},
                        {"movable", !found.obstacle},
                        {"note", obstacle}});
        table.push_back(
            {found.app->id(), found.entryName, originOf(found.url), found.key.fingerprint(), obstacle});
    }
    asJson ? printJson(list)
           : printTable(table, "No AI app's config holds a remote server's key in plain text.");
}

void showTrial(const MoveTrial& trial, bool asJson)
{
    Json vanishing;
    std::vector<TableRow> table{{"ACCESS", "TOOLS THAT WOULD VANISH"}};
    for (const Access access : {Access::Read, Access::Ask, Access::Full}) {
        const std::vector<std::string> names = trial.vanishingTools(access);
        vanishing[nameOf(access)] = names;
        table.push_back({std::string(nameOf(access)), names.empty() ? "none" : joined(names)});
    }
    asJson ? printJson({{"service", trial.service.name}, {"vanishingTools", vanishing}})
           : printTable(table, {});
    say("The key works through the connector. Nothing has changed yet: add --access to move it.");
}

void movePlainKey(Session& session, const MoveOptions& options)
{
    const AiApp* app = typed(AiApp::named(options.app));
    const AppConnections connections(session.workspace());
    const std::vector<PlainKey> all = plainKeysOf(connections);
    const auto found = std::ranges::find_if(
        all, [&](const PlainKey& each) { return each.app == app && each.entryName == options.entry; });
    if (found == all.end())
        throw Failure(
            {"entry_unknown",
             Text::tr("%1 has no entry “%2” with a key in plain text.").arg(app->name()).arg(options.entry),
             Text::tr("“aik move-keys” lists those that there are.")});
    const MoveTrial trial =
        await<MoveTrial>([&](const auto& done) { tryMove(session.gateway(), *found, done); }).orThrow();
    if (!options.access)
        return showTrial(trial, options.asJson);

    const Connection moved = await<Connection>([&](const auto& done) {
                                 moveKey(connections, trial, *options.access, done);
                             }).orThrow();
    if (options.asJson)
        printJson(connectionJson(moved));
    say("The key is now in the keychain, for the service “" + trial.service.name + "”. Quit "
        + app->name().english() + " completely and open it again.");
    if (const auto names = trial.vanishingTools(*options.access); !names.empty())
        say("It will no longer see these tools: " + joined(names) + '.');
    const QStringList backups = backupsHolding(moved.file, found->key);
    if (options.deletesBackups)
        return deleteBackups(backups).orThrow();
    for (const QString& backup : backups)
        say("This backup still holds the key. Delete it once the app works: " + shownPath(backup));
}

} // namespace

void addMoveKeysCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<MoveOptions>();
    CLI::App* move = program.add_subcommand(
        "move-keys", "Find keys in plain text in AI apps' configs, and move one into the keychain");
    CLI::Option* app = move->add_option("APP", options->app, "Without it, list the keys that were found");
    app->needs(move->add_option("ENTRY", options->entry, "The entry's name in that app's config"));
    CLI::Option* access = addChoice<Access>(*move, "--access", options->access,
                                            "Without it, only test the key and show which tools would vanish")
                              ->needs(app);
    move->add_flag("--delete-backups", options->deletesBackups, "Also delete our backups that hold the key")
        ->needs(access);
    addJsonFlag(*move, options->asJson);
    move->footer("Example: aik move-keys cursor github --access full");
    move->callback([&session, options, app] {
        app->empty() ? listPlainKeys(session, options->asJson) : movePlainKey(session, *options);
    });
}

} // namespace aik::cli
