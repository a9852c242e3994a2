#include "ui/pages/connect/MoveKeyPage.h"

#include "base/Origin.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

#include <QDir>

namespace aik::ui {

MoveKeyPage::MoveKeyPage(Backend& backend, PlainKey found)
    : FormPage(
        "moveKeyPage", tr("Move a key"),
        tr("The key goes into the keychain, and the app reaches the same server through the connector."),
        tr("Test the key"))
    , m_backend(backend)
    , m_found(std::move(found))
    , m_access(new AccessChoice)
    , m_outcome(new Notice("moveOutcome"))
    , m_backups(new Notice("backupNotice"))
{
    auto* facts = new Facts("plainKey");
    facts->setFacts({{tr("AI app"), m_found.app->name().translated()},
                     {tr("Entry"), toQString(m_found.entryName)},
                     {tr("Server"), toQString(originOf(m_found.url))},
                     {tr("Key"), toQString(m_found.key.fingerprint())}});
    auto* entry = new Card;
    entry->add(facts);
    add(column({entry, m_access, m_outcome, m_backups}, 16));
    m_access->hide();
    connect(m_access, &AccessChoice::chosen, this, &MoveKeyPage::showTrial);
}

void MoveKeyPage::submit()
{
    if (m_trial)
        return move();
    m_backend.server().withGateway<MoveTrial>(
        this,
        [found = m_found](Gateway& gateway, const Callback<MoveTrial>& done) {
            tryMove(gateway, found, done);
        },
        working<MoveTrial>(tr("Testing…"), [this](MoveTrial trial) {
            m_trial = std::move(trial);
            m_access->show();
            setSubmitText(tr("Move the key"));
            showTrial();
        }));
}

void MoveKeyPage::showTrial()
{
    const std::vector<std::string> vanishing = m_trial->vanishingTools(m_access->access());
    if (vanishing.empty())
        m_outcome->present(Tone::Good, tr("The key works, and the app keeps all of its tools."));
    else
        m_outcome->present(Tone::Warning,
                           tr("The key works, but with this access the app loses these tools:"),
                           toQString(joined(vanishing)));
}

void MoveKeyPage::move()
{
    const auto job = [trial = *m_trial, access = m_access->access()](Workspace& workspace,
                                                                     const Callback<Moved>& done) {
        moveKey(AppConnections(workspace), trial, access,
                [key = trial.found.key, done](const Result<Connection>& made) {
                    done(made ? Result<Moved>({backupsHolding(made->file, key)}) : made.error());
                });
    };
    m_backend.run<Moved>(this, job,
                         working<Moved>(tr("Moving…"), [this](const Moved& moved) { showMoved(moved); }));
}

void MoveKeyPage::showMoved(const Moved& moved)
{
    finish();
    m_access->hide();
    m_outcome->present(
        Tone::Good,
        tr("The key is in the keychain, for the service %1.").arg(toQString(m_trial->service.name)),
        tr("Quit %1 completely and open it again.").arg(m_found.app->name().translated()));
    if (moved.backups.isEmpty())
        return;
    m_backups->present(Tone::Warning, tr("The backup of the config still holds the key."),
                       QDir::toNativeSeparators(moved.backups.join('\n')));
    m_backups->offer(tr("Delete the backup"), [this, backups = moved.backups] {
        m_backend.change<void>(
            this, [backups](Workspace&) { return deleteBackups(backups); },
            [this](Result<> deleted) {
                if (m_backups->accepts(deleted))
                    m_backups->present(Tone::Good, tr("The backup is deleted."));
            });
    });
}

} // namespace aik::ui
