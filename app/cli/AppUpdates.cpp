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

void updateApps(Workspace& workspace)
{
    const std::vector<EntryUpdate> updates = AppConnections(workspace).updateAll().orThrow();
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

} // namespace aik::cli
