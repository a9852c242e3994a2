#include "ui/pages/doctor/Remedies.h"

#include "doctor/Cures.h"

#include <QDesktopServices>

namespace aik::ui {

Remedies::Remedies(Backend& backend, QObject* parent)
    : QObject(parent)
    , m_backend(backend)
{
}

QString Remedies::titleOf(Remedy remedy)
{
    switch (remedy) {
    case Remedy::OpenConfig:
        return tr("Open the file");
    case Remedy::RepairEntry:
        return tr("Repair");
    case Remedy::OpenConnect:
        return tr("Go to Connect");
    case Remedy::StartServer:
        return tr("Start it");
    case Remedy::MovePort:
        return tr("Use a free port");
    case Remedy::UnlockKeychain:
        return tr("Unlock");
    case Remedy::OpenService:
        return tr("Open the service");
    case Remedy::OpenKeys:
        return tr("Go to Keys");
    case Remedy::Resume:
        return tr("Resume");
    case Remedy::OpenProfile:
        return tr("Open the folder");
    case Remedy::None:
        break;
    }
    return {};
}

void Remedies::apply(const Check& check)
{
    const QString service = toQString(check.service);
    switch (check.remedy) {
    case Remedy::OpenConfig:
        QDesktopServices::openUrl(
            QUrl::fromLocalFile((*AiApp::named(check.app))->placeOn(Machine::current()).path));
        break;
    case Remedy::OpenProfile:
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_backend.profile().folder()));
        break;
    case Remedy::OpenConnect:
        emit sectionWanted(Section::Connect, service);
        break;
    case Remedy::OpenService:
        emit sectionWanted(Section::Services, service);
        break;
    case Remedy::OpenKeys:
        emit sectionWanted(Section::Keys, {});
        break;
    case Remedy::StartServer:
        startServer();
        break;
    case Remedy::MovePort:
        m_backend.change<void>(this, moveToFreePort, [this](Result<> moved) {
            moved ? startServer() : emit failed(moved.error());
        });
        break;
    case Remedy::RepairEntry:
        run([check](Workspace& workspace, const Callback<>& done) { repairEntry(workspace, check, done); });
        break;
    case Remedy::UnlockKeychain:
        run([check](Workspace& workspace, const Callback<>& done) {
            unlockKeychain(workspace, check.service, done);
        });
        break;
    case Remedy::Resume:
        run([check](Workspace& workspace, const Callback<>& done) {
            done(resumeService(workspace, check.service));
        });
        break;
    case Remedy::None:
        break;
    }
}

void Remedies::run(Worker::Job<void> job)
{
    m_backend.run<void>(this, std::move(job), [this](Result<> outcome) {
        outcome ? emit applied() : emit failed(outcome.error());
    });
}

void Remedies::startServer()
{
    m_backend.server().start();
    // The gateway's thread takes jobs in order, so this one ends after the start has.
    m_backend.server().withGateway<void>(
        this, [](Gateway&, const Callback<>& done) { done({}); }, [this](Result<>) { emit applied(); });
}

} // namespace aik::ui
