#include "ui/pages/connect/ConnectPage.h"

#include "base/Origin.h"
#include "ui/models/Wording.h"
#include "ui/pages/connect/AppPage.h"
#include "ui/pages/connect/AppUpdates.h"
#include "ui/pages/connect/AppWording.h"
#include "ui/pages/connect/MoveKeyPage.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ConnectPage::ConnectPage(Backend& backend)
    : Page("connectPage", tr("Connect"), tr("Give an AI app its own key to one of your services."))
    , m_backend(backend)
    , m_watcher(new AppWatcher(backend, this))
    , m_service(comboBox("connectService", tr("Service")))
    , m_upkeep(new Notice("upkeepNotice"))
    , m_plainKeys(new Card(tr("Move my keys"),
                           tr("These entries hold a key in plain text. The keychain can hold it instead.")))
    , m_plainKeyList(column({}, 12))
    , m_apps(new Card(tr("AI apps"), tr("Apps that run in a web browser cannot reach this computer.")))
    , m_empty(new EmptyState)
{
    m_service->setMinimumWidth(180);
    addToHeader(new Label(tr("Service"), TextStyle::Muted));
    addToHeader(m_service);
    m_plainKeys->add(m_plainKeyList);
    m_plainKeys->hide();
    m_empty->present("services", tr("No services yet"),
                     tr("Add a service first, then connect an AI app to it."), tr("Go to Services"),
                     [this] { emit sectionWanted(Section::Services); });
    add(column({m_upkeep, m_plainKeys, m_apps, m_empty}, 16));

    refreshOn(&backend, &Backend::settingsChanged);
    connect(m_watcher, &AppWatcher::looked, this, &ConnectPage::showApps);
    connect(m_service, &QComboBox::activated, this, &ConnectPage::showApps);
}

void ConnectPage::showSubject(const QString& subject)
{
    refresh();
    choose(m_service, subject);
    showApps();
}

void ConnectPage::refresh()
{
    setOptions(m_service, Wording::serviceOptions(m_backend.settings()));
    m_apps->setVisible(m_service->count() > 0);
    m_empty->setVisible(m_service->count() == 0);
}

void ConnectPage::showApps()
{
    // The order is settled once, so that no row moves away from under the pointer.
    if (m_rows.empty()) {
        std::vector<AppStatus> apps = m_watcher->apps();
        std::stable_partition(apps.begin(), apps.end(),
                              [](const AppStatus& status) { return status.config.isInstalled; });
        for (const AppStatus& status : apps) {
            const AiApp& app = status.app();
            m_apps->add(divider());
            m_apps->add(m_rows[&app] = new StatusRow("app_" + toQString(app.id()), AppWording::iconName(app),
                                                     app.name().translated()));
        }
    }
    for (const AppStatus& status : m_watcher->apps())
        showRow(status);
    showUpkeep();
    showPlainKeys();
}

void ConnectPage::showRow(const AppStatus& status)
{
    const AiApp* app = &status.app();
    const std::string service = m_service->currentText().toStdString();
    const AppLink* link = status.linkTo(service);
    StatusRow& row = *m_rows.at(app);
    AppWording::present(row, status, link);
    if (link && link->canBeRepaired() && link->grant.stateAt(now()) == Grant::State::Active)
        return row.offer(tr("Repair"), [this, app, broken = *link] { repair(*app, broken); });
    // A key that was revoked or has expired is not replaced without a look at what the new one may do.
    const bool isSetUp = link && link->state != LinkState::NotSetUp;
    row.offer(!isSetUp                ? tr("Connect…")
              : link->canBeRepaired() ? tr("Repair…")
                                      : tr("Details"),
              [this, app, service] { open(new AppPage(m_backend, *app, service)); });
}

void ConnectPage::showUpkeep()
{
    if (AppUpdates::offer(m_backend, m_watcher->apps(), *m_upkeep, *notice()))
        return;
    for (const AppStatus& status : m_watcher->apps()) {
        for (const AppLink& link : status.links) {
            if (link.problem && link.problem->code == "entry_service_removed") {
                m_upkeep->present(Tone::Warning, link.problem->summary.translated());
                return m_upkeep->offer(tr("Remove the entry"),
                                       [this, app = &status.app(), service = link.grant.service] {
                                           m_backend.run<bool>(
                                               this,
                                               [=](Workspace& workspace, const Callback<bool>& done) {
                                                   AppConnections(workspace).disconnect(*app, service, done);
                                               },
                                               [this](Result<bool> removed) {
                                                   notice()->accepts(removed);
                                                   m_watcher->look();
                                               });
                                       });
            }
        }
    }
    m_upkeep->hide();
}

void ConnectPage::showPlainKeys()
{
    QStringList listed;
    for (const PlainKey& found : m_watcher->plainKeys())
        listed << toQString(joined({found.app->id(), found.entryName, found.key.fingerprint(),
                                    found.obstacle ? "-" : "+"}))
                      + found.url.toString();
    if (std::exchange(m_listedPlainKeys, listed) == listed)
        return;
    clearLayout(m_plainKeyList);
    m_plainKeys->setVisible(!listed.isEmpty());
    for (const PlainKey& found : m_watcher->plainKeys()) {
        auto* entry =
            new StatusRow(toQString("plain_" + found.app->id() + '_' + found.entryName), "key",
                          tr("“%1” in %2").arg(toQString(found.entryName), found.app->name().translated()));
        entry->present({Tone::Warning, tr("Plain text")}, found.obstacle
                                                              ? found.obstacle->summary.translated()
                                                              : toQString(originOf(found.url)));
        if (!found.obstacle)
            entry->offer(tr("Move…"), [this, found] { open(new MoveKeyPage(m_backend, found)); });
        m_plainKeyList->addWidget(divider());
        m_plainKeyList->addWidget(entry);
    }
}

void ConnectPage::repair(const AiApp& app, const AppLink& link)
{
    m_backend.run<Connection>(
        this,
        [request = ConnectRequest::repairing(app, link)](Workspace& workspace,
                                                         const Callback<Connection>& done) {
            AppConnections(workspace).connect(request, done);
        },
        [this, app = &app, service = link.grant.service](Result<Connection> repaired) {
            if (!notice()->accepts(repaired))
                notice()->offer(tr("Details"),
                                [this, app, service] { open(new AppPage(m_backend, *app, service)); });
            m_watcher->look();
        });
}

} // namespace aik::ui
