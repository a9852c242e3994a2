#include "Commands.h"
#include "admin/ServiceAdmin.h"
#include "services/relay/Preset.h"

namespace aik::cli {
namespace {

struct ServiceKeyOptions {
    bool fromStdin = false;
    std::string variable;
    std::string file;

    void declare(CLI::App& command, bool isRequired)
    {
        auto* group = command.add_option_group("Key", "Where the service key comes from");
        group->add_flag("--key-stdin", fromStdin, "Read it from stdin and keep it in the keychain");
        group->add_option("--key-env", variable, "The connector finds it in this variable")->type_name("VAR");
        group->add_option("--key-file", file, "The connector finds it in this file")->type_name("F");
        group->require_option(isRequired ? 1 : 0, 1);
    }

    std::optional<KeyInput> read() const
    {
        if (fromStdin)
            return Secret::fromPasted(readStdin(limits::secret)).orThrow();
        if (!variable.empty())
            return KeyLocation{KeyLocation::Kind::Variable, variable};
        if (!file.empty())
            return KeyLocation{KeyLocation::Kind::File, file};
        return std::nullopt;
    }

    KeyInput readRequired() const
    {
        if (const auto input = read())
            return *input;
        throw WrongCall({"key_location_invalid", Text::tr("The name of the variable or file is empty.")});
    }
};

struct ServiceOptions {
    std::string name;
    std::string label = defaultKeyLabel;
    std::optional<std::string> folder;
    std::string docsSite;
    std::string mcp;
    std::string preset;
    std::string baseUrl;
    ServiceKeyOptions key;
    std::vector<std::string> blocked;
    std::string caFile;
    ToolSwitches tools;
    std::vector<std::string> verdicts;
    std::optional<bool> paused;
    bool asJson = false;
};

Source sourceOf(const ServiceOptions& options)
{
    if (options.folder)
        return FolderSource{toQString(*options.folder)};
    if (!options.docsSite.empty())
        return DocsSiteSource{typed(parseAddress(options.docsSite))};
    if (options.preset.empty())
        return McpSource{typed(parseAddress(options.mcp))};
    const Preset& preset = *typed(Preset::named(options.preset));
    return McpSource{options.baseUrl.empty() ? preset.address
                                             : preset.addressAt(typed(parseAddress(options.baseUrl))),
                     preset.name};
}

void runAdd(Session& session, const ServiceOptions& options)
{
    const ServiceRequest request{
        {options.name, sourceOf(options), options.blocked, toQString(options.caFile)}, options.key.read()};
    await<void>([&](const auto& done) { addService(session.workspace(), request, done); }).orThrow();
    const auto found =
        await<Text>([&](const auto& done) { session.gateway().probe(options.name, {}, done); });
    say("Added “" + options.name + "”. "
        + (found ? found->english() : "It does not work just now: " + found.error().english()));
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
                        {"toolsOff", service.rules.toolsOff}});
        table.push_back(
            {service.name(), kind, service.rules.paused ? "paused" : "on", joined(keys), location});
    }
    asJson ? printJson(list) : printTable(table, "No services. Add one with “aik service add”.");
}

void runSet(Session& session, const ServiceOptions& options)
{
    session.checkToolNames(options.name, options.tools.off);
    changeService(session.workspace(), options.name, [&](ServiceConfig& service) {
        service.rules.paused = options.paused.value_or(service.rules.paused);
        options.tools.applyTo(service.rules.toolsOff);
    }).orThrow();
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
    auto* source = add->add_option_group("Source", "What the service is");
    source->add_option("--folder", options->folder, "A folder of Markdown pages")->type_name("DIR");
    source->add_option("--docs-site", options->docsSite, "A docs site with the /api/ai/v1 API")
        ->type_name("URL");
    source->add_option("--mcp", options->mcp, "A remote MCP server")->type_name("URL");
    source->add_option("--preset", options->preset, "A known provider's MCP server")->type_name("NAME");
    source->require_option(1);
    add->add_option("--base-url", options->baseUrl, "Another address for the preset")->type_name("URL");
    options->key.declare(*add, false);
    addRepeatable(*add, "--block", options->blocked, "PATTERN", "Never call these paths; * matches anything");
    add->add_option("--ca-file", options->caFile, "An extra certificate authority to trust")->type_name("F");
    add->callback([&session, options] { runAdd(session, *options); });

    CLI::App* list = service->add_subcommand("list", "Show all services");
    addJsonFlag(*list, options->asJson);
    list->callback([&session, options] { runList(session, options->asJson); });

    CLI::App* set = addNamed("set", "Change a service, from its next request");
    set->add_flag_callback(
        "--pause", [options] { options->paused = true; }, "Refuse every call");
    set->add_flag_callback(
        "--resume", [options] { options->paused = false; }, "End a pause");
    options->tools.declare(*set);
    set->callback([&session, options] { runSet(session, *options); });

    addNamed("remove", "Remove a service, delete its keys and revoke its access keys")
        ->callback([&session, options] {
            tellOf(await<Leftovers>([&](const auto& done) {
                       removeService(session.workspace(), options->name, done);
                   }).orThrow());
        });

    CLI::App* addKey = addNamed("add-key", "Give a service a further service key");
    addKey->add_option("LABEL", options->label, "The key's name")->required();
    options->key.declare(*addKey, true);
    addKey->callback([&session, options] {
        await<void>([&](const auto& done) {
            addServiceKey(session.workspace(), options->name, options->label, options->key.readRequired(),
                          done);
        }).orThrow();
    });

    CLI::App* removeKey = addNamed("remove-key", "Delete a service key");
    removeKey->add_option("LABEL", options->label, "The key's name")->required();
    removeKey->callback([&session, options] {
        tellOf(await<Leftovers>([&](const auto& done) {
                   removeServiceKey(session.workspace(), options->name, options->label, done);
               }).orThrow());
    });

    CLI::App* rotate = addNamed("rotate", "Test a new service key and put it in the old one's place");
    rotate->add_option("LABEL", options->label, "The key's name, if not “default”");
    options->key.declare(*rotate, true);
    rotate->callback([&session, options] {
        await<void>([&](const auto& done) {
            rotateServiceKey(session.gateway(), options->name, options->label, options->key.readRequired(),
                             done);
        }).orThrow();
    });
}

} // namespace aik::cli
