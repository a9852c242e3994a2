#include "ui/pages/tools/ToolsPage.h"

#include "admin/ServiceAdmin.h"
#include "admin/Verdicts.h"
#include "ui/models/Wording.h"
#include "ui/playground/Playground.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ToolsPage::ToolsPage(Backend& backend)
    : Page("toolsPage", tr("Tools"), tr("What AI apps can do with each service, and your say over it."),
           Fit::Fill)
    , m_backend(backend)
    , m_service(comboBox("toolsService", tr("Service")))
    , m_search(searchField("toolsSearch", tr("Search")))
    , m_view(new Segments("toolsView", tr("Show"),
                          {tr("Tools"), tr("Changed"), tr("Set aside"), tr("Resources"), tr("Prompts")}))
    , m_acceptAll(button("acceptAllChanges", tr("Accept all changes"), ButtonKind::Primary))
    , m_rows(new RowsModel(ToolList::columns(), this))
    , m_setAsideRows(new RowsModel({{tr("Not offered, and why")}}, this))
    , m_table(new Table("tools", tr("Tools"), m_rows, Table::Lines::Two))
    , m_setAside(
          new Table("setAside", tr("Operations that are set aside"), m_setAsideRows, Table::Lines::Two))
    , m_details(new ToolDetails)
    , m_pane(new DetailPane(m_table, m_details))
    , m_contents(new ContentsTable(backend))
    , m_contextSize(new Label({}, TextStyle::Small))
{
    m_service->setMinimumWidth(160);
    m_service->setMaximumWidth(240);
    m_search->setMinimumWidth(120);
    addToHeader(m_service);
    addToHeader(m_acceptAll);
    add(row({{m_search, 1}, m_view}));
    add(column({{m_pane, 1}, {m_setAside, 1}, {m_contents, 1}, m_contextSize}), 1);
    m_contextSize->setObjectName("contextSize");

    refreshOn(&backend, &Backend::settingsChanged);
    connect(m_service, &QComboBox::activated, this, &ToolsPage::load);
    connect(m_search, &QLineEdit::textChanged, this, &ToolsPage::list);
    connect(m_view, &Segments::chosen, this, &ToolsPage::list);
    connect(m_table, &Table::opened, this, &ToolsPage::showTool);
    connect(m_table, &Table::selected, this, [this](const QString& name) {
        if (m_pane->isOpen())
            showTool(name);
    });
    const auto play = [this](const Errand& errand) { open(new Playground(m_backend, errand)); };
    connect(m_contents, &ContentsTable::opened, this, play);
    connect(m_details, &ToolDetails::trialWanted, this, [this, play](const std::string& tool) {
        play({.service = m_listedService.toStdString(), .name = tool});
    });
    connect(m_details, &ToolDetails::switched, this, [this](const std::string& tool, bool isOn) {
        changeRules([tool, isOn](ServiceRules& rules) {
            if (isOn)
                rules.toolsOff.erase(tool);
            else
                rules.toolsOff.insert(tool);
        });
    });
    connect(m_details, &ToolDetails::judged, this,
            [this](const std::string& subject, std::optional<Effect> verdict) {
                change([subject, verdict](Workspace& workspace, const std::string& name) {
                    return setVerdict(workspace, name, subject, verdict);
                });
            });
    connect(m_details, &ToolDetails::changeAccepted, this,
            [this](const std::string& tool) { accept({tool}); });
    connect(m_acceptAll, &QPushButton::clicked, this, [this] {
        std::vector<std::string> tools;
        for (const ToolReview::Change& change : m_tools.offer().review->changes)
            tools.push_back(change.tool);
        accept(tools);
    });
}

void ToolsPage::showSubject(const QString& subject)
{
    choose(m_service, subject);
    m_search->clear();
    load();
}

void ToolsPage::refresh()
{
    setOptions(m_service, Wording::serviceOptions(m_backend.settings()));
    m_service->setHidden(m_service->count() == 0);
    load();
}

const ServiceConfig* ToolsPage::service() const
{
    return m_backend.service(m_service->currentData().toString().toStdString());
}

void ToolsPage::load()
{
    const ServiceConfig* chosen = service();
    if (std::exchange(m_listedService, m_service->currentText()) != m_listedService) {
        m_tools = {};
        m_pane->dismiss();
        notice()->hide();
    }
    m_isLoading = chosen != nullptr;
    list();
    const int thisLoad = ++m_loads;
    if (!chosen)
        return;
    const Callback<ToolList> done = [this, thisLoad](Result<ToolList> tools) {
        if (thisLoad == m_loads)
            take(std::move(tools));
    };
    m_backend.server().offer(*chosen, this, [this, done](Result<Offer> offer) {
        offer ? runInPool<ToolList>(
            this, [offer] { return ToolList(*offer); }, done)
              : done(offer.error());
    });
}

void ToolsPage::take(Result<ToolList> tools)
{
    m_isLoading = false;
    m_tools = tools ? std::move(*tools) : ToolList();
    if (const std::optional<Error> problem = tools ? m_tools.offer().catalog->problem : tools.error()) {
        notice()->present(*problem, Tone::Warning);
        notice()->offer(tr("Try again"), [this] { load(); });
    } else {
        notice()->hide();
    }
    list();
    if (m_pane->isOpen())
        showTool(m_shownTool);
}

void ToolsPage::list()
{
    const ServiceConfig* chosen = service();
    const bool isLoaded = chosen && m_tools.isLoaded();
    const auto changed = isLoaded ? std::ssize(m_tools.offer().review->changes) : 0;
    const auto setAside = isLoaded ? std::ssize(m_tools.offer().catalog->setAside) : 0;
    m_view->setText(AllTools,
                    tr("Tools (%L1)").arg(isLoaded ? std::ssize(m_tools.offer().catalog->tools()) : 0));
    m_view->setText(ChangedTools, tr("Changed (%L1)").arg(changed));
    m_view->setText(SetAsideOperations, tr("Set aside (%L1)").arg(setAside));
    m_view->setOffered(ChangedTools, changed > 0);
    m_view->setOffered(SetAsideOperations, setAside > 0);
    const bool hasResources = isLoaded && m_tools.offer().catalog->capabilities.contains("resources");
    const bool hasPrompts = isLoaded && m_tools.offer().catalog->capabilities.contains("prompts");
    m_view->setOffered(Resources, hasResources);
    m_view->setOffered(Prompts, hasPrompts);
    m_view->setVisible(changed + setAside > 0 || hasResources || hasPrompts);
    m_acceptAll->setVisible(m_view->current() == ChangedTools);

    const bool showsSetAside = m_view->current() == SetAsideOperations;
    const bool showsContents = m_view->current() >= Resources;
    m_pane->setHidden(showsSetAside || showsContents);
    m_contents->setVisible(showsContents);
    m_contextSize->setTextOrHide(
        isLoaded && m_view->current() == AllTools ? m_tools.contextSize(chosen->rules) : QString());
    m_setAside->setVisible(showsSetAside);
    explainEmptyList(chosen);
    if (showsContents)
        m_contents->present(chosen->name(),
                            m_view->current() == Prompts ? ContentKind::Prompt : ContentKind::Resource,
                            m_tools.offer(), m_search->text());
    else if (showsSetAside)
        m_setAsideRows->setRows(m_tools.setAsideRows(m_search->text()));
    else
        m_rows->setRows(isLoaded
                            ? m_tools.rows(m_search->text(), m_view->current() == ChangedTools, chosen->rules)
                            : QList<RowsModel::Row>());
}

void ToolsPage::explainEmptyList(const ServiceConfig* chosen)
{
    EmptyState* empty = (m_view->current() == SetAsideOperations ? m_setAside : m_table)->emptyState();
    if (!chosen)
        empty->present("services", tr("No services yet"), tr("Tools come from the services that you add."),
                       tr("Go to Services"), [this] { emit sectionWanted(Section::Services); });
    else if (m_isLoading && !m_tools.isLoaded())
        empty->present("clock", tr("Asking the service…"), tr("Its tools will be listed here."));
    else if (!m_search->text().trimmed().isEmpty())
        empty->present("search", tr("Nothing matches"),
                       tr("Names, descriptions, routes and scopes were searched."), tr("Clear the search"),
                       [this] { m_search->clear(); });
    else
        empty->present("tools", tr("No tools"), tr("This service offers none just now."),
                       tr("Open the service"),
                       [this] { emit sectionWanted(Section::Services, m_listedService); });
}

void ToolsPage::showTool(const QString& name)
{
    const ToolList::Entry* entry = m_tools.find(name);
    if (!entry || !service())
        return m_pane->dismiss();
    m_shownTool = name;
    m_details->present(m_tools, *entry, *service(), m_backend.settings());
    m_pane->open(name);
}

void ToolsPage::accept(const std::vector<std::string>& tools)
{
    change([catalog = m_tools.offer().catalog, tools](Workspace& workspace, const std::string& name) {
        return acceptToolChanges(workspace, name, *catalog, tools);
    });
}

void ToolsPage::changeRules(const std::function<void(ServiceRules&)>& edit)
{
    change([edit](Workspace& workspace, const std::string& name) {
        return changeService(workspace, name, [&](ServiceConfig& config) { edit(config.rules); });
    });
}

void ToolsPage::change(const std::function<Result<>(Workspace&, const std::string&)>& job)
{
    m_backend.change<void>(
        this,
        [job, name = m_listedService.toStdString()](Workspace& workspace) { return job(workspace, name); },
        [this](Result<> changed) {
            // Its controls must not go on showing what was refused.
            if (!notice()->accepts(changed) && m_pane->isOpen())
                showTool(m_shownTool);
        });
}

} // namespace aik::ui
