#include "ui/pages/health/HealthPage.h"

#include "ui/guide/GuideOffer.h"
#include "ui/models/HealthWording.h"
#include "ui/models/Wording.h"
#include "ui/pages/connect/AppUpdates.h"
#include "ui/pages/doctor/DoctorCard.h"
#include "ui/pages/health/TrafficCard.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

HealthPage::HealthPage(Backend& backend)
    : Page("healthPage", tr("Health"), tr("Whether everything works, and what to do if not."))
    , m_backend(backend)
    , m_pause(button("pauseAll", {}))
    , m_serverNotice(new Notice("serverNotice"))
    , m_storeNotice(new Notice("storeNotice"))
    , m_expiryNotice(new Notice("expiryNotice"))
    , m_server(new StatusRow("serverRow", "connect", tr("Connector")))
    , m_keychain(new StatusRow("keychainRow", "lock", tr("Keychain")))
    , m_audit(new StatusRow("auditRow", "database", tr("Activity log")))
    , m_serviceList(column({}, 12))
{
    QPushButton* connectApp = button("connectApp", tr("Connect an app"), ButtonKind::Primary);
    addToHeader(m_pause);
    addToHeader(connectApp);
    add(new GuideOffer(backend, *this));
    auto* computer = new Card(tr("This computer"));
    computer->add(column({m_server, divider(), m_keychain, divider(), m_audit}, 12));
    auto* services = new Card(tr("Services"));
    services->add(m_serviceList);
    auto* doctor = new DoctorCard(backend);
    connect(doctor, &DoctorCard::sectionWanted, this, &Page::sectionWanted);
    for (QWidget* part : std::initializer_list<QWidget*>{m_serverNotice, m_storeNotice, m_expiryNotice,
                                                         doctor, computer, services})
        add(part);
    add(new TrafficCard(backend));
    m_keychain->present({Tone::Neutral, tr("Checking"), "clock"}, tr("It keeps your keys."));

    AppUpdates::offerIfNeeded(backend, *notice());

    refreshOn(&backend, &Backend::trafficChanged);
    refreshOn(&backend.server(), &ServerControl::stateChanged);
    connect(connectApp, &QPushButton::clicked, this, [this] { emit sectionWanted(Section::Connect); });
    connect(m_pause, &QPushButton::clicked, this, [this] {
        m_backend.configure("paused", m_backend.settings().preferences.paused ? "false" : "true", this,
                            [this](Result<> set) { notice()->accepts(set); });
    });
}

void HealthPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    checkStores();
}

void HealthPage::checkStores()
{
    m_backend.keychain().check(this, [this](Result<> checked) {
        if (checked)
            return m_keychain->present({Tone::Good, tr("Ready")},
                                       tr("Your keys are kept in the system's keychain."));
        const Error& problem = checked.error();
        m_keychain->present(
            {Tone::Warning, problem.code == "keychain_locked" ? tr("Locked") : tr("Unavailable")},
            problem.summary.translated() + ' ' + problem.fix.translated());
        m_keychain->offer(tr("Check again"), [this] { checkStores(); });
    });
    m_backend.change<void>(
        this, [](Workspace& workspace) { return workspace.audit().checkWritable(); },
        [this](Result<> writable) {
            m_writeProblem = writable ? std::nullopt : std::optional(writable.error());
            refresh();
        });
}

void HealthPage::refresh()
{
    const Preferences& preferences = m_backend.settings().preferences;
    relabel(m_pause, preferences.paused ? tr("Resume all") : tr("Pause all"),
            preferences.paused ? "play" : "pause");
    const HealthWording::Finding server = HealthWording::server(m_backend);
    m_server->present(server.status, preferences.paused ? tr("Every call is refused until you resume.")
                                                        : server.explanation);

    const std::optional<Error>& auditProblem =
        m_backend.auditProblem() ? m_backend.auditProblem() : m_writeProblem;
    if (auditProblem)
        m_audit->present({Tone::Error, tr("Not recording")},
                         tr("Calls are refused while they cannot be recorded."));
    else if (preferences.retentionDays > 0)
        m_audit->present({Tone::Good, tr("Recording")},
                         tr("Every call is recorded. Days it is kept: %L1.").arg(preferences.retentionDays));
    else
        m_audit->present({Tone::Good, tr("Recording")},
                         tr("Every call is recorded, and kept until you delete it."));

    if (const std::optional<Error>& problem =
            m_backend.settingsProblem() ? m_backend.settingsProblem() : auditProblem) {
        m_storeNotice->present(*problem);
        m_storeNotice->offer(tr("Check again"), [this] { checkStores(); });
    } else {
        m_storeNotice->hide();
    }
    showServerProblem();
    showExpiringKeys();
    showServices();
}

void HealthPage::showServerProblem()
{
    const ServerState& state = m_backend.serverState();
    if (state.problem) {
        m_serverNotice->present(*state.problem);
        if (state.phase == ServerState::Phase::Failed) {
            m_server->offer(tr("Try again"), [this] { m_backend.server().start(); });
        }
        if (state.problem->code.starts_with("port_"))
            m_serverNotice->offer(tr("Change the port"), [this] { emit sectionWanted(Section::Settings); });
    } else if (state.phase == ServerState::Phase::Elsewhere) {
        m_serverNotice->present(
            Tone::Accent,
            tr("“aik serve” is serving this profile, as process %1.").arg(state.instance.processId),
            tr("What you change here applies to it. It cannot ask you to approve changes, so it denies "
               "them."));
        m_serverNotice->offer(tr("Take over"), [this] { m_backend.server().takeOver(); });
    } else if (state.phase == ServerState::Phase::Idle) {
        m_serverNotice->present(Tone::Warning,
                                tr("“aik serve” has stopped, and nothing serves this profile now."));
        m_serverNotice->offer(tr("Serve from here"), [this] { m_backend.server().start(); });
    } else {
        m_serverNotice->hide();
    }
}

void HealthPage::showExpiringKeys()
{
    QStringList keys;
    for (const KeyReport& key : m_backend.keys()) {
        if (key.expiresSoon)
            keys << tr("%1 (%2)").arg(toQString(key.grant.label),
                                      Wording::moment(*key.grant.permissions.expires));
    }
    if (keys.isEmpty())
        return m_expiryNotice->hide();
    m_expiryNotice->present(Tone::Warning, tr("%Ln key(s) expire within a week.", nullptr, int(keys.size())),
                            keys.join(", "));
    m_expiryNotice->offer(tr("Go to Keys"), [this] { emit sectionWanted(Section::Keys); });
}

void HealthPage::showServices()
{
    const std::vector<ServiceConfig>& services = m_backend.settings().services;
    if (const QList<Option> listed = Wording::serviceOptions(m_backend.settings());
        std::exchange(m_listedServices, listed) != listed) {
        clearLayout(m_serviceList);
        m_serviceRows.clear();
        for (const ServiceConfig& service : services) {
            if (!m_serviceRows.isEmpty())
                m_serviceList->addWidget(divider());
            const QString name = toQString(service.name());
            m_serviceList->addWidget(m_serviceRows.emplace_back(
                new StatusRow("health_" + name, Wording::iconName(service.definition.source), name)));
        }
        if (services.empty()) {
            auto* empty = new EmptyState;
            empty->present("services", tr("No services yet"), tr("AI apps have nothing to use."),
                           tr("Go to Services"), [this] { emit sectionWanted(Section::Services); });
            m_serviceList->addWidget(empty);
        }
    }
    for (qsizetype index = 0; index < m_serviceRows.size(); ++index) {
        const HealthWording::Finding finding = HealthWording::service(m_backend, services[index]);
        m_serviceRows[index]->present(finding.status, finding.explanation);
        if (finding.status.tone == Tone::Error)
            m_serviceRows[index]->offer(tr("Open"), [this, name = toQString(services[index].name())] {
                emit sectionWanted(Section::Services, name);
            });
    }
}

} // namespace aik::ui
