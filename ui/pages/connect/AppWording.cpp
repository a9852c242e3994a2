#include "ui/pages/connect/AppWording.h"

#include "ui/models/Wording.h"

namespace aik::ui {

QString AppWording::iconName(const AiApp& app)
{
    return app.hasConfigFile() ? "window" : "terminal";
}

void AppWording::present(StatusRow& row, const AppStatus& status, const AppLink* link)
{
    const QString name = status.app().name().translated();
    const LinkState state = link ? link->state : LinkState::NotSetUp;
    if (state == LinkState::Broken)
        return row.present({Tone::Error, link->canBeRepaired() ? tr("Needs repair") : tr("Not working")},
                           link->problem->summary.translated());
    if (state == LinkState::Connected) {
        const GrantUsage& usage = *link->usage;
        const QString client = usage.client.empty() ? name : toQString(usage.client);
        return row.present(
            {Tone::Good, tr("Connected")},
            usage.lastCall
                ? tr("Last call: %1, from %2").arg(Wording::moment(*usage.lastCall), client)
                : tr("Last seen: %1, as %2. No call yet.").arg(Wording::moment(usage.lastUsed), client));
    }
    if (state == LinkState::Waiting) {
        const auto warning = status.config.warning();
        return row.present({Tone::Warning, tr("Waiting"), "clock"},
                           warning ? warning->summary.translated()
                           : status.app().hasConfigFile()
                               ? tr("Set up. Quit %1 completely and open it again.").arg(name)
                               : tr("It has a key, and has not called yet."));
    }
    if (status.config.problem)
        return row.present({Tone::Warning, tr("Unusable config")},
                           status.config.problem->summary.translated());
    row.present({Tone::Neutral, tr("Not set up")},
                !status.app().hasConfigFile() ? tr("An address, a key and examples for any MCP client.")
                : status.config.isInstalled   ? tr("Installed on this computer.")
                                              : tr("Not found on this computer."));
}

} // namespace aik::ui
