#include "Commands.h"
#include "base/LineDiff.h"

namespace aik::cli {
namespace {

struct ToolsOptions {
    std::string service;
    std::vector<std::string> accepted;
    bool acceptsAll = false;
    bool showsChanges = false;
    bool showsSetAside = false;
    bool asJson = false;
};

std::string firstSentence(const std::string& description)
{
    const std::string_view start = utf8Prefix(description, 100);
    const auto end = std::min(start.find(". "), start.find('\n'));
    if (end != std::string_view::npos)
        return std::string(start.substr(0, end + 1));
    return std::string(start) + (start.size() < description.size() ? "…" : "");
}

void printTools(const Offer& offer, const ServiceRules& rules, bool asJson)
{
    const Permissions unlimited{.access = Access::Full};
    const Policy policy(rules, unlimited, offer.review->heldAsWrites);
    Json list = Json::array();
    std::vector<TableRow> table{{"TOOL", "EFFECT", "COST", "SCOPES", "DESCRIPTION"}};
    for (const Tool& tool : offer.catalog->tools()) {
        const bool isOff = tool.isOffIn(rules.toolsOff);
        const std::string effect(tool.intentDependsOnArguments && !rules.verdicts.contains(tool.name)
                                     ? "varies"
                                     : nameOf(policy.effectOf(tool, tool.intent)));
        Json definition = Json::parse(tool.definition);
        table.push_back({tool.name, isOff ? effect + " (off)" : effect, std::to_string(tool.intent.cost),
                         joined(tool.intent.scopes), firstSentence(stringMember(definition, "description"))});
        definition.update({{"effect", effect},
                           {"enabled", !isOff},
                           {"cost", tool.intent.cost},
                           {"scopes", tool.intent.scopes}});
        if (!tool.intent.route.empty())
            definition["route"] = tool.intent.route;
        list.push_back(std::move(definition));
    }
    asJson ? printJson(list) : printTable(table, "The service has no tools.");
    if (const auto count = offer.catalog->setAside.size(); count > 0)
        say("Set aside: " + std::to_string(count) + ". Add --set-aside to see why.");
    if (const auto count = offer.review->changes.size(); count > 0)
        say("New or changed since you last looked: " + std::to_string(count) + ". Add --changes to see how.");
}

void printSetAside(const Catalog& catalog, bool asJson)
{
    Json list = Json::array();
    std::vector<TableRow> table{{"NAME", "REASON"}};
    for (const SetAside& each : catalog.setAside) {
        list.push_back({{"name", each.name}, {"reason", each.reason.english()}});
        table.push_back({each.name, each.reason.english()});
    }
    asJson ? printJson(list) : printTable(table, "Nothing is set aside.");
}

void printChanges(const ToolReview& review, bool asJson)
{
    Json list = Json::array();
    for (const ToolReview::Change& change : review.changes) {
        const bool isHeld = review.heldAsWrites.contains(change.tool);
        const char* kind = change.before.empty() ? "new" : "changed";
        const std::string diff = markedDifference(change.before, change.after);
        list.push_back({{"name", change.tool}, {"change", kind}, {"heldAsWrite", isHeld}, {"diff", diff}});
        if (!asJson)
            print(change.tool + ": " + kind + (isHeld ? ", and treated as a write until you accept it" : "")
                  + '\n' + diff);
    }
    if (asJson)
        printJson(list);
    else
        say(list.empty() ? "No tool has changed." : "Accept with --accept TOOL or --accept-all.");
}

void runTools(Session& session, const ToolsOptions& options)
{
    const Offer offer = session.offer(options.service);
    if (const auto& problem = offer.catalog->problem) {
        if (offer.catalog->tools().empty())
            throw Failure(*problem);
        say(*problem);
    }
    std::vector<std::string> accepted = options.accepted;
    if (options.acceptsAll) {
        for (const ToolReview::Change& change : offer.review->changes)
            accepted.push_back(change.tool);
    }
    if (options.acceptsAll || !accepted.empty())
        acceptToolChanges(session.workspace(), options.service, *offer.catalog, accepted).orThrow();
    else if (options.showsChanges)
        printChanges(*offer.review, options.asJson);
    else if (options.showsSetAside)
        printSetAside(*offer.catalog, options.asJson);
    else
        printTools(offer, session.settings()->service(options.service).orThrow()->rules, options.asJson);
}

} // namespace

void addToolsCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<ToolsOptions>();
    CLI::App* command = program.add_subcommand("tools", "List a service's tools; --json adds their schemas");
    command->add_option("SERVICE", options->service, "As “aik service list” shows it")->required();
    command->add_flag("--set-aside", options->showsSetAside, "List what is not offered as a tool, and why");
    command->add_flag("--changes", options->showsChanges, "Show how a remote server has changed its tools");
    addRepeatable(*command, "--accept", options->accepted, "TOOL", "Accept a tool as it is now");
    command->add_flag("--accept-all", options->acceptsAll, "Accept every change");
    addJsonFlag(*command, options->asJson);
    command->callback([&session, options] { runTools(session, *options); });
}

} // namespace aik::cli
