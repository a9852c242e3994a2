#include "AppUpdates.h"
#include "Commands.h"
#include "KeyNotes.h"
#include "ToolSwitches.h"
#include "admin/KeyAdmin.h"

namespace aik::cli {
namespace {

struct KeyOptions {
    std::string label;
    std::string service;
    std::string serviceKey;
    std::optional<Access> access;
    std::vector<std::string> scopes;
    bool allScopes = false;
    std::optional<std::string> expires;
    std::optional<std::string> budget;
    ToolSwitches tools;
    bool askAgain = false;
    bool asJson = false;
};

void declarePermissions(CLI::App& command, KeyOptions& options)
{
    addChoice<Access>(command, "--access", options.access,
                      "read: no writes (the default); ask: a person approves each; full: all");
    command.add_option("--service-key", options.serviceKey, "The service key that its calls carry")
        ->type_name("LABEL");
    addRepeatable(command, "--scope", options.scopes, "S", "Allow only tools within these scopes")
        ->delimiter(',');
    command.add_option("--expires", options.expires, "A span such as 30d or 12h, a date in UTC, or never")
        ->type_name("WHEN");
    command.add_option("--budget", options.budget, "Cost units a minute; or off")->type_name("N");
    options.tools.declare(command);
}

std::optional<int> typedBudget(const std::string& text)
{
    if (equalsIgnoringCase(text, "off"))
        return std::nullopt;
    const int budget = toQString(text).toInt();
    if (budget < 1)
        throw WrongCall({"budget_invalid", Text::tr("A budget is a whole number from 1 up, or “off”.")});
    return budget;
}

std::optional<Timestamp> typedExpiry(const std::string& text)
{
    if (equalsIgnoringCase(text, "never"))
        return std::nullopt;
    if (const auto span = parseSpan(text))
        return now() + *span;
    if (const auto time = parseTime(text); time && *time > now())
        return *time;
    throw WrongCall({"expiry_invalid", Text::tr("“%1” is not a time in the future.").arg(text),
                     Text::tr("Give a span such as 30d or 12h, a date as YYYY-MM-DD, or “never”.")});
}

Permissions withOptions(Permissions permissions, const KeyOptions& options)
{
    permissions.access = options.access.value_or(permissions.access);
    if (options.allScopes || !options.scopes.empty())
        permissions.scopes = {options.scopes.begin(), options.scopes.end()};
    if (options.expires)
        permissions.expires = typedExpiry(*options.expires);
    if (options.budget)
        permissions.budget = typedBudget(*options.budget);
    if (options.askAgain)
        permissions.alwaysAllowed.clear();
    options.tools.applyTo(permissions.toolsOff);
    return permissions;
}

void printIssued(const IssuedKey& issued)
{
    print(issued.secret.reveal());
    tellIfNotKept(issued);
}

void createKey(Session& session, const KeyOptions& options)
{
    const KeyRequest request{options.label, options.service, options.serviceKey, withOptions({}, options)};
    options.tools.check(session, options.service, {});
    printIssued(await<IssuedKey>([&](const auto& done) {
                    createAccessKey(session.workspace(), request, done);
                }).orThrow());
    options.tools.tellOfOthers(session, options.service);
    tellOfHiddenTools(session, options.label);
}

void setKey(Session& session, const KeyOptions& options)
{
    withOptions({}, options); // So that a mistyped value counts as a wrong call.
    const Grant before = *session.settings()->grant(options.label).orThrow();
    options.tools.check(session, before.service, before.permissions.toolsOff);
    changeKey(session.workspace(), options.label, [&](Grant& grant) {
        grant.permissions = withOptions(grant.permissions, options);
        if (!options.serviceKey.empty())
            grant.serviceKey = options.serviceKey;
    }).orThrow();
    options.tools.tellOfOthers(session, before.service);
    tellOfHiddenTools(session, options.label);
}

Json keyJson(const KeyReport& report)
{
    const Grant& grant = report.grant;
    const Permissions& permissions = grant.permissions;
    Json json{{"label", grant.label},
              {"kind", nameOf(grant.holder)},
              {"service", grant.service},
              {"serviceKey", grant.serviceKey},
              {"fingerprint", grant.fingerprint},
              {"state", nameOf(report.state)},
              {"access", nameOf(permissions.access)},
              {"scopes", permissions.scopes},
              {"toolsOff", permissions.toolsOff},
              {"alwaysAllowed", Json::array()},
              {"budget", permissions.budget ? Json(*permissions.budget) : Json()},
              {"created", isoTime(grant.created)},
              {"expires", timeJson(permissions.expires)},
              {"revoked", timeJson(grant.revoked)},
              {"lastUsed", report.usage ? Json(isoTime(report.usage->lastUsed)) : Json()},
              {"calls", report.usage ? report.usage->calls : 0}};
    for (const auto& [subject, digest] : permissions.alwaysAllowed)
        json["alwaysAllowed"].push_back(subject);
    if (const auto& seen = report.providerVerdict)
        json["providerVerdict"] = seen->lastError > seen->lastSuccess ? seen->errorCode : "accepted";
    return json;
}

void printKeys(Session& session, bool asJson)
{
    Json list = Json::array();
    std::vector<TableRow> table{
        {"LABEL", "KEY", "SERVICE", "ACCESS", "STATE", "EXPIRES", "LAST USED", "CALLS"}};
    for (const KeyReport& report : listKeys(session.workspace()).orThrow()) {
        const Grant& grant = report.grant;
        list.push_back(keyJson(report));
        table.push_back({grant.label, grant.fingerprint, grant.service,
                         std::string(nameOf(grant.permissions.access)), std::string(nameOf(report.state)),
                         shortTime(grant.permissions.expires),
                         report.usage ? shortTime(report.usage->lastUsed) : "",
                         std::to_string(report.usage ? report.usage->calls : 0)});
        if (report.expiresSoon)
            say("The key “" + grant.label
                + "” expires within a week. “aik key set” with --expires extends it.");
    }
    asJson ? printJson(list)
           : printTable(table, "No keys yet. Create one: aik key create LABEL --service NAME");
}

} // namespace

void addKeyCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<KeyOptions>();
    CLI::App* key =
        program.add_subcommand("key", "Manage the access keys that AI apps hold")->require_subcommand(1);
    const auto addWithLabel = [&](const char* name, const char* help) {
        CLI::App* command = key->add_subcommand(name, help);
        command->add_option("LABEL", options->label, "The key's name in lists and in the audit")->required();
        return command;
    };

    CLI::App* create = addWithLabel("create", "Issue a key for one service, and print it");
    create->add_option("--service", options->service, "The service that it reaches")
        ->type_name("NAME")
        ->required();
    declarePermissions(*create, *options);
    create->footer("Example: aik key create cursor --service manual --expires 30d");
    create->callback([&session, options] { createKey(session, *options); });

    CLI::App* list = key->add_subcommand("list", "Show all keys, without their secrets");
    addJsonFlag(*list, options->asJson);
    list->callback([&session, options] { printKeys(session, options->asJson); });

    CLI::App* set = addWithLabel("set", "Change what a key may do, from its next request");
    declarePermissions(*set, *options);
    set->add_flag("--all-scopes", options->allScopes, "Lift the limit to certain scopes")
        ->excludes("--scope");
    set->add_flag("--ask-again", options->askAgain, "Forget every “always allow”");
    set->callback([&session, options, set] {
        requireAChange(*set);
        setKey(session, *options);
    });

    addWithLabel("rotate", "Replace a key's secret, also in AI apps' configs, and print it")
        ->callback([&session, options] {
            const Rotation rotation = await<Rotation>([&](const auto& done) {
                                          AppConnections(session.workspace()).rotateKey(options->label, done);
                                      }).orThrow();
            printIssued(rotation.key);
            if (!tellOfUpdates(rotation.updates))
                throw QuietExit{1};
        });

    addWithLabel("revoke", "Refuse a key from its next request, for good")->callback([&session, options] {
        await<void>([&](const auto& done) {
            revokeKey(session.workspace(), options->label, done);
        }).orThrow();
        say("Revoked “" + options->label + "”.");
    });
}

} // namespace aik::cli
