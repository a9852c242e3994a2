#include "ui/pages/connect/AppUpdates.h"

namespace aik::ui {

void AppUpdates::offerIfNeeded(Backend& backend, Notice& notice)
{
    backend.query<std::vector<AppStatus>>(
        &notice, [](Workspace& workspace) { return AppConnections(workspace).statuses(); },
        [&backend, &notice](const Result<std::vector<AppStatus>>& apps) {
            if (apps)
                offer(backend, *apps, notice, notice);
        });
}

bool AppUpdates::offer(Backend& backend, const std::vector<AppStatus>& apps, Notice& notice, Notice& outcome)
{
    QStringList names;
    for (const AppStatus& status : apps) {
        if (std::ranges::any_of(status.links, &AppLink::isLeftBehind))
            names << status.app().name().translated();
    }
    if (names.isEmpty())
        return false;
    notice.present(Tone::Warning, tr("The connector has moved."),
                   tr("Still pointing at where it was: %1.").arg(QLocale().createSeparatedList(names)));
    notice.offer(tr("Update every app"), [&backend, &outcome] {
        backend.change<std::vector<EntryUpdate>>(
            &outcome, [](Workspace& workspace) { return AppConnections(workspace).updateAll(); },
            [&outcome](const Result<std::vector<EntryUpdate>>& updates) {
                if (outcome.accepts(updates))
                    present(outcome, *updates);
            });
    });
    return true;
}

void AppUpdates::present(Notice& notice, const std::vector<EntryUpdate>& updates)
{
    QStringList names;
    for (const EntryUpdate& update : updates) {
        if (update.problem)
            return notice.present(*update.problem);
        names << update.app->name().translated();
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return notice.hide();
    notice.present(Tone::Good, tr("Updated: %1.").arg(QLocale().createSeparatedList(names)),
                   tr("Quit each app completely and open it again."));
}

} // namespace aik::ui
