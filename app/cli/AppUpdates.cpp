#include "AppUpdates.h"

#include "Console.h"
#include "Options.h"

namespace aik::cli {

bool tellOfUpdates(const std::vector<EntryUpdate>& updates)
{
    for (const EntryUpdate& update : updates) {
        const std::string entry = "“" + update.entryName + "” in " + update.app->name().english();
        say(update.problem ? "Could not update " + entry + ". " + update.problem->english()
                           : "Updated " + entry + ". Restart that app.");
    }
    return std::ranges::none_of(updates,
                                [](const EntryUpdate& update) { return update.problem.has_value(); });
}

void updateApps(Workspace& workspace, bool asJson)
{
    const std::vector<EntryUpdate> updates = AppConnections(workspace).updateAll().orThrow();
    if (asJson) {
        Json list = Json::array();
        for (const EntryUpdate& update : updates)
            list.push_back({{"app", update.app->id()},
                            {"entry", update.entryName},
                            {"problem", problemJson(update.problem)}});
        printJson(list);
    }
    if (updates.empty())
        say("No AI app needs updating.");
    if (!tellOfUpdates(updates))
        throw QuietExit{1};
}

void offerToUpdateApps(Workspace& workspace)
{
    std::vector<std::string> names;
    for (const AppStatus& status : AppConnections(workspace).statuses().orThrow()) {
        if (std::ranges::any_of(status.links, &AppLink::isLeftBehind))
            names.push_back(status.app().name().english());
    }
    if (!names.empty())
        say("These AI apps point at where the connector was: " + joined(names)
            + ". Update them with: aik connect --update-all");
}

void offerToDisconnectApps(Workspace& workspace, const std::string& service)
{
    // The service is gone already, so a failure here must not read as a failure to remove it.
    const auto statuses = AppConnections(workspace).statuses();
    if (!statuses)
        return;
    for (const AppStatus& status : *statuses) {
        if (const AppLink* link = status.linkTo(service); link != nullptr && link->entry)
            say(status.app().name().english()
                + " still has an entry for it. Take that out with: aik disconnect " + status.app().id()
                + " --service " + link->grant.service);
    }
}

Json connectionJson(const Connection& connection)
{
    const Grant& grant = connection.key.grant;
    return {{"change", nameOf(connection.change)},
            {"file", shownPath(connection.file)},
            {"backup", shownPath(connection.backup)},
            {"service", grant.service},
            {"key", grant.label},
            {"access", nameOf(grant.permissions.access)}};
}

} // namespace aik::cli
