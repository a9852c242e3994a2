#include "ui/pages/services/ServicePage.h"

#include "admin/ServiceSetup.h"
#include "ui/dialogs/Confirm.h"
#include "ui/models/HealthWording.h"
#include "ui/models/Wording.h"
#include "ui/pages/keys/KeyPage.h"
#include "ui/pages/keys/ServiceKeyForm.h"
#include "ui/pages/services/ServiceForm.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ServicePage::ServicePage(Backend& backend, std::string name)
    : Page("servicePage", toQString(name), {})
    , m_backend(backend)
    , m_name(std::move(name))
    , m_status(new Badge)
    , m_facts(new Facts("serviceFacts"))
    , m_edit(button("editService", tr("Edit"), ButtonKind::Normal, "edit"))
    , m_reload(button("refreshService", tr("Refresh"), ButtonKind::Normal, "refresh"))
    , m_keys(new KeyTable(Grant::Holder::ServiceKey))
    , m_paused(new Switch("pauseService", tr("Pause this service")))
{
    QPushButton* tester = button("testService", tr("Test"));
    QPushButton* connector = button("connectService", tr("Connect an app"), ButtonKind::Primary);
    addToHeader(tester);
    addToHeader(connector);

    QPushButton* tools = button("serviceTools", tr("Tools"), ButtonKind::Normal, "tools");
    QPushButton* activity = button("serviceActivity", tr("Activity"), ButtonKind::Normal, "activity");
    auto* about = new Card(tr("Details"));
    m_status->setObjectName("serviceStatus");
    about->addToHeading(m_status);
    about->add(m_facts);
    about->add(divider());
    about->add(flow({m_edit, m_reload, tools, activity}));

    const auto addKey = [this] { open(new ServiceKeyForm(m_backend, m_name)); };
    QPushButton* keyAdder = button("addServiceKey", tr("Add a key"), ButtonKind::Normal, "plus");
    m_keys->emptyState()->present("lock", tr("No key"), tr("Calls to this service are sent without one."),
                                  tr("Add a key"), addKey);
    m_keysSection = boxed(column(
        {sectionHeading(tr("Service keys"), tr("Open one to test, replace or remove it."), keyAdder), m_keys},
        12));
    add(column({about, m_keysSection, controlCard()}, 16));

    refreshOn(&backend, &Backend::trafficChanged);
    connect(tester, &QPushButton::clicked, this, [this] { test(); });
    for (const auto& link :
         {std::pair(connector, Section::Connect), {tools, Section::Tools}, {activity, Section::Activity}})
        connect(link.first, &QPushButton::clicked, this,
                [this, section = link.second] { emit sectionWanted(section, toQString(m_name)); });
    connect(m_edit, &QPushButton::clicked, this, &ServicePage::edit);
    connect(m_reload, &QPushButton::clicked, this, &ServicePage::reload);
    connect(keyAdder, &QPushButton::clicked, this, addKey);
    connect(m_keys, &Table::opened, this,
            [this](const QString& id) { open(new KeyPage(m_backend, id.toStdString())); });
}

Card* ServicePage::controlCard()
{
    QPushButton* remover = button("removeService", tr("Remove…"), ButtonKind::Danger);
    connect(remover, &QPushButton::clicked, this, &ServicePage::remove);
    connect(m_paused, &Switch::clicked, this, &ServicePage::pause);
    auto* card = new Card;
    card->add(
        settingRow(tr("Pause this service"), tr("Calls are refused, and AI apps are told why."), m_paused));
    card->add(divider());
    card->add(
        settingRow(tr("Remove this service"), tr("Its keys go with it. Its activity is kept."), remover));
    return card;
}

void ServicePage::refresh()
{
    const ServiceConfig* service = m_backend.service(m_name);
    content()->parentWidget()->setEnabled(service != nullptr);
    if (!service)
        return setTitle(toQString(m_name), tr("This service has been removed."));
    const Source& source = service->definition.source;
    const bool isRemote = !addressOf(source).isEmpty();
    setTitle(toQString(m_name), Wording::kind(source));
    describe(*service);
    m_edit->setHidden(std::holds_alternative<ManualSource>(source));
    m_reload->setVisible(isRemote);
    m_keysSection->setVisible(isRemote);
    m_keys->list(m_backend.keys(), m_backend.settings(), m_name);
    m_paused->setChecked(service->rules.paused);
}

void ServicePage::describe(const ServiceConfig& service)
{
    const ServiceDefinition& definition = service.definition;
    const HealthWording::Finding health = HealthWording::service(m_backend, service);
    m_status->setStatus(health.status);
    QList<Facts::Fact> facts{{tr("Where"), Wording::location(definition.source)},
                             {tr("Health"), health.explanation}};
    if (const auto* api = std::get_if<OpenApiSource>(&definition.source)) {
        facts.append({{tr("Document"), api->document},
                      {tr("Loaded"), Wording::moment(definition.loaded)},
                      {tr("Offered as"), api->mode == OpenApiMode::Tools ? tr("A tool for each operation")
                                                                         : tr("Three tools to explore it")},
                      {tr("Tags"), toQString(joined(api->tags))}});
    }
    facts.append(
        {{tr("Blocked paths"), toQString(joined(definition.blockedPaths))},
         {tr("Key sent as"), definition.keyStyle ? toQString(definition.keyStyle->pattern()) : QString()},
         {tr("Certificate"), definition.caFile}});
    m_facts->setFacts(facts);
}

void ServicePage::test(const QString& remark)
{
    if (!m_backend.service(m_name))
        return;
    notice()->present(Tone::Neutral, tr("Asking the service…"), remark);
    m_backend.server().probe(m_name, {}, this, [this, remark](Result<Text> found) {
        if (found)
            return notice()->present(Tone::Good, found->translated(), remark);
        Error problem = found.error();
        if (!remark.isEmpty())
            problem.fix = Text::verbatim((problem.fix.translated() + ' ' + remark).trimmed());
        notice()->present(problem);
    });
}

void ServicePage::edit()
{
    auto* form = new ServiceForm(m_backend, m_backend.service(m_name)->definition, ServiceForm::Purpose::Edit,
                                 tr("Edit %1").arg(toQString(m_name)));
    connect(form, &ServiceForm::saved, this,
            [this](const std::string&, const QString& remark) { test(remark); });
    open(form);
}

void ServicePage::reload()
{
    using Notices = std::vector<Text>;
    notice()->present(Tone::Neutral, tr("Refreshing…"));
    m_backend.run<Notices>(
        this,
        [name = m_name](Workspace& workspace, const Callback<Notices>& done) {
            reloadService(workspace, name, done);
        },
        [this](Result<Notices> notices) {
            if (notice()->accepts(notices))
                test(Wording::paragraph(*notices));
        });
}

void ServicePage::pause(bool isPaused)
{
    m_backend.change<void>(
        this,
        [name = m_name, isPaused](Workspace& workspace) {
            return changeService(workspace, name,
                                 [isPaused](ServiceConfig& service) { service.rules.paused = isPaused; });
        },
        [this](Result<> paused) { notice()->accepts(paused); });
}

void ServicePage::remove()
{
    confirm(this, tr("Remove “%1”?").arg(toQString(m_name)),
            tr("Its access keys are revoked, and its service keys are deleted from this computer. This "
               "cannot be undone."),
            tr("Remove"), [this] {
                m_backend.run<Leftovers>(
                    this,
                    [name = m_name](Workspace& workspace, const Callback<Leftovers>& done) {
                        removeService(workspace, name, done);
                    },
                    [this](Result<Leftovers> left) {
                        if (notice()->accepts(left))
                            left->keychain ? notice()->present(*left->keychain, Tone::Warning) : leave();
                    });
            });
}

} // namespace aik::ui
