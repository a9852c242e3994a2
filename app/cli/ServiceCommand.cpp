#include "AppUpdates.h"
#include "Commands.h"
#include "ServiceOptions.h"
#include "ToolSwitches.h"
#include "admin/ServiceSetup.h"

namespace aik::cli {
namespace {

struct ServiceOptions {
    std::string name;
    std::string label = defaultKeyLabel;
    std::string testedLabel;
    SourceOptions source;
    LimitOptions limits;
    ServiceKeyOptions key;
    ToolSwitches tools;
    VerdictOptions verdicts;
    std::optional<bool> paused;
    bool skipsTest = false;
    bool asJson = false;
};

void sayEach(const std::vector<Text>& notices)
{
    for (const Text& notice : notices)
        say(notice.english());
}

void runAdd(Session& session, const ServiceOptions& options)
{
    ServiceRequest request{{options.name, options.source.kind()}};
    options.source.applyTo(request.definition.source);
    options.limits.applyTo(request.definition);
    request.key = options.key.read();
    const auto notices =
        await<std::vector<Text>>([&](const auto& done) {
            setUpService(session.workspace(), request, options.source.mode.has_value(), done);
        }).orThrow();
    const auto found =
        await<Text>([&](const auto& done) { session.gateway().probe(options.name, {}, done); });
    say("Added “" + options.name + "”. "
        + (found ? found->english() : "It does not work just now: " + found.error().english()));
    sayEach(notices);
}

void runRefresh(Session& session, const std::string& name)
{
    sayEach(await<std::vector<Text>>([&](const auto& done) {
                refreshService(session.workspace(), name, done);
            }).orThrow());
}

void runList(Session& session, bool asJson)
{
    Json list = Json::array();
    std::vector<TableRow> table{{"NAME", "KIND", "STATE", "KEYS", "LOCATION"}};
    for (const SettingsPtr settings = session.settings(); const ServiceConfig& service : settings->services) {
        const std::string kind(kindOf(service.definition.source));
        const std::string location = locationOf(service.definition.source).toStdString();
        std::vector<std::string> keys;
        for (const ServiceKey& key : service.keys)
            keys.push_back(key.label);
        list.push_back({{"name", service.name()},
                        {"kind", kind},
                        {"location", location},
                        {"paused", service.rules.paused},
                        {"keys", keys},
                        {"toolsOff", service.rules.toolsOff},
                        {"blocked", service.definition.blockedPaths}});
        if (service.definition.keyStyle)
            list.back()["sendAs"] = service.definition.keyStyle->pattern();
        for (const auto& [subject, effect] : service.rules.verdicts)
            list.back()["verdicts"][subject] = nameOf(effect);
        if (const auto* api = std::get_if<OpenApiSource>(&service.definition.source))
            list.back().update({{"document", api->document.toStdString()},
                                {"mode", nameOf(api->mode)},
                                {"tags", api->tags}});
        table.push_back(
            {service.name(), kind, service.rules.paused ? "paused" : "on", joined(keys), location});
    }
    asJson ? printJson(list) : printTable(table, "No services. Add one with “aik service add”.");
}

void runSet(Session& session, ServiceOptions& options)
{
    const ServiceConfig before = *session.settings()->service(options.name).orThrow();
    ServiceDefinition wanted = before.definition;
    options.source.applyTo(wanted.source);
    options.limits.applyTo(wanted);
    const Redefinition change =
        await<Redefinition>([&](const auto& done) {
            prepareRedefinition(session.workspace(), wanted, !options.source.document().isEmpty(), done);
        }).orThrow();
    const bool isRestApi = std::holds_alternative<OpenApiSource>(wanted.source);
    options.verdicts.resolve(session, options.name, isRestApi ? change.document.api.get() : nullptr);
    options.tools.check(session, options.name, before.rules.toolsOff);
    sayEach(storeRedefinition(session.workspace(), change, [&](ServiceRules& rules) {
                rules.paused = options.paused.value_or(rules.paused);
                options.tools.applyTo(rules.toolsOff);
                options.verdicts.applyTo(rules);
            }).orThrow());
    options.tools.tellOfOthers(session, options.name);
}

void runTest(Session& session, const ServiceOptions& options)
{
    Result<Text> found = await<Text>(
        [&](const auto& done) { session.gateway().probe(options.name, options.testedLabel, done); });
    if (!options.asJson)
        return print(std::move(found).orThrow().english());
    Json verdict =
        found ? Json{{"code", "ok"}, {"summary", found->english()}, {"fix", ""}} : problemJson(found.error());
    verdict["ok"] = bool(found);
    printJson(verdict);
    if (!found)
        throw QuietExit{1};
}

void tellOf(const Leftovers& leftovers)
{
    if (leftovers.keychain)
        say("The connector no longer uses its keys, but could not delete them from the keychain. "
            + leftovers.keychain->summary.english());
    if (!leftovers.strandedKeys.empty())
        say("These access keys used it and need another, with “aik key set --service-key”: "
            + joined(leftovers.strandedKeys));
}

} // namespace

void addServiceCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<ServiceOptions>();
    CLI::App* service =
        program.add_subcommand("service", "Manage services and their keys")->require_subcommand(1);
    const auto addNamed = [&](const char* name, const char* help) {
        CLI::App* command = service->add_subcommand(name, help);
        command->add_option("NAME", options->name, "The service's name")->required();
        return command;
    };

    CLI::App* add = addNamed("add", "Add a folder, docs site, REST API or remote MCP server");
    options->source.declare(*add, true);
    options->key.declare(*add, false);
    options->limits.declare(*add, true);
    add->callback([&session, options] { runAdd(session, *options); });

    CLI::App* list = service->add_subcommand("list", "Show all services");
    addJsonFlag(*list, options->asJson);
    list->callback([&session, options] { runList(session, options->asJson); });

    CLI::App* set = addNamed("set", "Change a service, from its next request");
    set->add_flag_callback(
        "--pause", [options] { options->paused = true; }, "Refuse every call");
    set->add_flag_callback(
           "--resume", [options] { options->paused = false; }, "End a pause")
        ->excludes("--pause");
    options->tools.declare(*set);
    options->verdicts.declare(*set);
    options->source.declare(*set, false);
    options->limits.declare(*set, false);
    set->callback([&session, options, set] {
        requireAChange(*set);
        runSet(session, *options);
    });

    addNamed("refresh", "Load a service's OpenAPI document again")->callback([&session, options] {
        runRefresh(session, options->name);
    });

    CLI::App* test = addNamed("test", "Ask the service whether it answers and accepts its key");
    test->add_option("LABEL", options->testedLabel, "The key's name, if not the first");
    addJsonFlag(*test, options->asJson);
    test->callback([&session, options] { runTest(session, *options); });

    addNamed("remove", "Remove a service, delete its keys and revoke its access keys")
        ->callback([&session, options] {
            tellOf(await<Leftovers>([&](const auto& done) {
                       removeService(session.workspace(), options->name, done);
                   }).orThrow());
            say("Removed “" + options->name + "”.");
            offerToDisconnectApps(session.workspace(), options->name);
        });

    CLI::App* addKey = addNamed("add-key", "Give a service a further service key");
    addKey->add_option("LABEL", options->label, "The key's name")->required();
    options->key.declare(*addKey, true);
    addKey->callback([&session, options] {
        await<void>([&](const auto& done) {
            addServiceKey(session.workspace(), options->name, options->label, options->key.readRequired(),
                          done);
        }).orThrow();
        say("Added the key “" + options->label + "”. “aik service test” tries it.");
    });

    CLI::App* removeKey = addNamed("remove-key", "Delete a service key");
    removeKey->add_option("LABEL", options->label, "The key's name")->required();
    removeKey->callback([&session, options] {
        tellOf(await<Leftovers>([&](const auto& done) {
                   removeServiceKey(session.workspace(), options->name, options->label, done);
               }).orThrow());
        say("Removed the key “" + options->label + "”.");
    });

    CLI::App* rotate = addNamed("rotate", "Test a new service key and put it in the old one's place");
    rotate->add_option("LABEL", options->label, "The key's name, if not “default”");
    options->key.declare(*rotate, true);
    rotate->add_flag("--untested", options->skipsTest, "Take the key without trying it on the service");
    rotate->callback([&session, options] {
        await<void>([&](const auto& done) {
            rotateServiceKey(session.gateway(), options->name, options->label, options->key.readRequired(),
                             done, options->skipsTest ? KeyTest::Skipped : KeyTest::Required);
        }).orThrow();
        say("Replaced the key “" + options->label + "”.");
    });
}

} // namespace aik::cli
