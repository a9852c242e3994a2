#include "AppUpdates.h"
#include "Commands.h"
#include "KeyNotes.h"

namespace aik::cli {
namespace {

struct ConnectOptions {
    std::string app;
    std::string service;
    std::optional<Access> access;
    bool prints = false;
    bool previews = false;
    bool replaces = false;
    bool usesLauncher = false;
    bool updatesAll = false;
    bool asJson = false;
};

Json appJson(const AppStatus& status)
{
    Json links = Json::array();
    for (const AppLink& link : status.links) {
        links.push_back({{"service", link.grant.service},
                         {"entry", link.entryName},
                         {"key", link.grant.label},
                         {"access", nameOf(link.grant.permissions.access)},
                         {"state", nameOf(link.state)},
                         {"problem", problemJson(link.problem)},
                         {"client", link.usage ? link.usage->client : ""},
                         {"lastCall", timeJson(link.usage ? link.usage->lastCall : std::nullopt)}});
    }
    return {{"app", status.app().id()},
            {"name", status.app().name().english()},
            {"installed", status.config.isInstalled},
            {"file", shownPath(status.config.place.path)},
            {"problem", problemJson(status.config.problem)},
            {"connections", std::move(links)}};
}

void listApps(Session& session, bool asJson)
{
    Json list = Json::array();
    std::vector<TableRow> table{{"APP", "INSTALLED", "SERVICE", "STATE", "LAST CALL", "CLIENT"}};
    std::vector<Error> problems;
    for (const AppStatus& status : AppConnections(session.workspace()).statuses().orThrow()) {
        list.push_back(appJson(status));
        const std::string installed = !status.app().hasConfigFile() ? ""
                                      : status.config.isInstalled   ? "yes"
                                                                    : "no";
        if (status.links.empty())
            table.push_back(
                {status.app().id(), installed, "", std::string(nameOf(LinkState::NotSetUp)), "", ""});
        if (status.config.problem)
            problems.push_back(*status.config.problem);
        for (const AppLink& link : status.links) {
            table.push_back({status.app().id(), installed, link.grant.service,
                             std::string(nameOf(link.state)),
                             shortTime(link.usage ? link.usage->lastCall : std::nullopt),
                             link.usage ? link.usage->client : ""});
            if (link.problem && !status.config.problem)
                problems.push_back(*link.problem);
        }
    }
    if (asJson)
        return printJson(list);
    printTable(table, {});
    for (const Error& problem : problems)
        say(problem.english());
}

void printExamples(const AiApp& app, const Connection& connection, bool asJson)
{
    Json list = Json::array();
    for (const Example& example : connection.examples) {
        list.push_back({{"id", example.id}, {"text", example.text}});
        if (!asJson)
            print(app.hasConfigFile() ? example.text
                                      : "# " + example.title.english() + '\n' + example.text + '\n');
    }
    if (asJson)
        printJson(list);
    if (app.hasConfigFile())
        say("This goes into " + shownPath(connection.file)
            + ". Keep it out of project files: it holds an access key.");
    tellIfNotKept(connection.key);
}

void tellOfConnection(const AppConnections& connections, const AiApp& app, const Connection& connection,
                      bool asJson)
{
    const Grant& grant = connection.key.grant;
    const std::string name = app.name().english();
    if (asJson)
        printJson(connectionJson(connection));
    const std::string what =
        "“" + grant.service + "”, with " + std::string(nameOf(grant.permissions.access)) + " access";
    if (connection.change == EntryChange::None)
        say(name + " is set up for " + what + ". Its config needed no change.");
    else
        say("Set up " + name + " for " + what + ", in " + shownPath(connection.file) + ".\nQuit " + name
            + " completely and open it again.");
    if (const auto warning = connections.statusOf(app).orThrow().config.warning())
        say(warning->english());
}

void connectApp(Session& session, const ConnectOptions& options)
{
    const AiApp& app = *typed(AiApp::named(options.app));
    const AppConnections connections(session.workspace());
    const ConnectRequest request{&app, options.service, options.access,
                                 options.usesLauncher ? std::optional(Transport::Launcher) : std::nullopt,
                                 options.replaces ? Takeover::Replace : Takeover::Refuse};
    if (options.previews) {
        const ConnectPreview preview = connections.preview(request).orThrow();
        if (options.asJson)
            return printJson({{"change", nameOf(preview.change)},
                              {"file", shownPath(preview.file)},
                              {"difference", preview.difference}});
        return print(shownPath(preview.file) + '\n' + preview.difference);
    }
    const bool prints = options.prints || !app.hasConfigFile();
    if (!prints && !connections.statusOf(app).orThrow().config.isInstalled)
        say(app.name().english() + " does not seem to be installed.");
    const Connection connection =
        await<Connection>([&](const auto& done) {
            prints ? connections.issueOnly(request, done) : connections.connect(request, done);
        }).orThrow();
    prints ? printExamples(app, connection, options.asJson)
           : tellOfConnection(connections, app, connection, options.asJson);
    if (connection.change == EntryChange::Added || connection.change == EntryChange::Replaced)
        tellOfHiddenTools(session, connection.key.grant.label);
}

void disconnectApp(Session& session, const ConnectOptions& options)
{
    const AiApp& app = *typed(AiApp::named(options.app));
    const bool didAnything = await<bool>([&](const auto& done) {
                                 AppConnections(session.workspace()).disconnect(app, options.service, done);
                             }).orThrow();
    if (didAnything)
        return say("Disconnected " + app.name().english() + " from “" + options.service
                   + "”. Its key no longer works.");
    session.settings()->service(options.service).orThrow();
    say(app.name().english() + " was not connected to “" + options.service + "”.");
}

} // namespace

void addConnectCommands(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<ConnectOptions>();
    const std::string apps = "claude-desktop, cursor and so on; “aik connect” lists them";

    CLI::App* connect =
        program.add_subcommand("connect", "Set up or repair an AI app; without APP, show the state of each");
    CLI::Option* app = connect->add_option("APP", options->app, apps);
    app->needs(connect->add_option("--service", options->service, "The service that it gets")
                   ->type_name("NAME")
                   ->needs(app));
    addChoice<Access>(*connect, "--access", options->access,
                      "read: no writes (the default); ask: a person approves each; full: all")
        ->needs(app);
    CLI::Option* prints =
        connect->add_flag("--print", options->prints, "Issue the key and print the entry, without writing it")
            ->needs(app);
    connect->add_flag("--dry-run", options->previews, "Show the change, and make none")
        ->needs(app)
        ->excludes(prints);
    connect->add_flag("--replace", options->replaces, "Overwrite someone else's entry of the same name")
        ->needs(app);
    connect
        ->add_flag("--launcher", options->usesLauncher,
                   "Go through “aik stdio”, which starts the connector when needed")
        ->needs(app);
    connect
        ->add_flag("--update-all", options->updatesAll,
                   "Update every app after the port or the install has moved")
        ->excludes(app);
    addJsonFlag(*connect, options->asJson);
    connect->footer("Example: aik connect cursor --service manual");
    connect->callback([&session, options, app] {
        if (options->updatesAll)
            updateApps(session.workspace(), options->asJson);
        else
            app->empty() ? listApps(session, options->asJson) : connectApp(session, *options);
    });

    CLI::App* disconnect =
        program.add_subcommand("disconnect", "Remove our entry from an AI app, and revoke its key");
    disconnect->add_option("APP", options->app, apps)->required();
    disconnect->add_option("--service", options->service, "The service that it loses")
        ->type_name("NAME")
        ->required();
    disconnect->callback([&session, options] { disconnectApp(session, *options); });
}

} // namespace aik::cli
