#include "ui/pages/activity/ActivityPage.h"

#include "ui/pages/activity/ExportPage.h"
#include "ui/pages/activity/PrunePage.h"
#include "ui/playground/Playground.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QScrollBar>

namespace aik::ui {

ActivityPage::ActivityPage(Backend& backend)
    : Page("activityPage", tr("Activity"), tr("Every call, refusal and change, as it happens."), Fit::Fill)
    , m_backend(backend)
    , m_feed(new AuditFeed(backend, this))
    , m_filters(new AuditFilterBar)
    , m_pause(button("pauseFeed", tr("Freeze"), ButtonKind::Normal, "pause"))
    , m_table(new Table("activity", tr("Activity"), m_feed->model(), Table::Lines::One))
    , m_details(new AuditDetails)
    , m_pane(new DetailPane(m_table, m_details))
    , m_footnote(new Label({}, TextStyle::Small))
{
    m_pause->setCheckable(true);
    QPushButton* pruner = iconButton("pruneActivity", "trash", tr("Delete old activity"));
    QPushButton* exporter = button("exportActivity", tr("Export"), ButtonKind::Primary, "export");
    for (QWidget* action : {pruner, m_pause, exporter})
        addToHeader(action);
    add(m_filters);
    add(column({{m_pane, 1}, m_footnote}), 1);
    m_filters->offer(backend.settings());
    followRows();
    reload();

    refreshOn(&backend, &Backend::trafficChanged);
    connect(&backend, &Backend::settingsChanged, this, [this] { m_filters->offer(m_backend.settings()); });
    connect(m_filters, &AuditFilterBar::changed, this, &ActivityPage::reload);
    connect(m_pause, &QPushButton::toggled, this, [this](bool isPaused) {
        relabel(m_pause, isPaused ? tr("Go live") : tr("Freeze"), isPaused ? "play" : "pause");
        explainList();
        refresh();
    });
    connect(exporter, &QPushButton::clicked, this,
            [this] { open(new ExportPage(m_backend, m_filters->filter(), m_filters->isFiltering())); });
    connect(pruner, &QPushButton::clicked, this, [this] {
        auto* page = new PrunePage(m_backend);
        connect(page, &PrunePage::pruned, m_pane, &DetailPane::dismiss);
        connect(page, &PrunePage::pruned, this, &ActivityPage::reload);
        open(page);
    });
    connect(m_details, &AuditDetails::repeatWanted, this,
            [this](const Errand& errand) { open(new Playground(m_backend, errand)); });
    connect(m_table, &Table::opened, this, &ActivityPage::showRow);
    connect(m_table, &Table::selected, this, [this](const QString& id) {
        if (m_pane->isOpen())
            showRow(id);
    });
}

void ActivityPage::showSubject(const QString& subject)
{
    m_pane->dismiss();
    m_filters->narrowTo(subject);
}

void ActivityPage::refresh()
{
    if (!m_pause->isChecked())
        m_feed->fetchNewer();
}

void ActivityPage::reload()
{
    m_table->view()->scrollToTop();
    m_feed->load(m_filters->filter());
}

void ActivityPage::followRows()
{
    connect(m_feed, &AuditFeed::failed, this, [this](const Error& error) { notice()->present(error); });
    connect(m_feed, &AuditFeed::fetched, this, [this] {
        notice()->hide();
        explainList();
        if (m_pane->isOpen())
            showRow(m_shownRow);
    });
    QScrollBar* scroller = m_table->view()->verticalScrollBar();
    connect(scroller, &QScrollBar::valueChanged, this, [this, scroller](int top) {
        if (top > 0 && top + scroller->pageStep() >= scroller->maximum())
            m_feed->fetchOlder();
    });
    // Whoever has scrolled down keeps the same rows in view.
    connect(m_feed->model(), &AuditModel::rowsInserted, this,
            [this, scroller](const QModelIndex&, int first, int last) {
                explainList();
                if (first > 0 || scroller->value() == 0)
                    return;
                scroller->setMaximum(scroller->maximum() + last + 1);
                scroller->setValue(scroller->value() + last + 1);
            });
}

void ActivityPage::explainList()
{
    if (m_filters->isFiltering())
        m_table->emptyState()->present("search", tr("Nothing matches"),
                                       tr("No entry fits all of these filters."), tr("Clear the filters"),
                                       [this] { m_filters->clear(); });
    else
        m_table->emptyState()->present(
            "activity", tr("No activity yet"), tr("Calls show here once an AI app uses a service."),
            tr("Connect an app"), [this] { emit sectionWanted(Section::Connect); });

    if (m_pause->isChecked())
        m_footnote->setTextOrHide(tr("The list is frozen. Calls go on, and are still recorded."));
    else if (m_feed->model()->rowCount() >= AuditModel::capacity)
        m_footnote->setTextOrHide(tr("These are the newest %L1 entries. Filter or export to see older ones.")
                                      .arg(AuditModel::capacity));
    else
        m_footnote->setTextOrHide({});
}

void ActivityPage::showRow(const QString& id)
{
    if (const AuditRow* event = m_feed->model()->find(id)) {
        m_shownRow = id;
        m_details->present(*event, m_backend.settings());
        m_pane->open(toQString(event->tool.empty() ? event->action : event->tool));
    }
}

} // namespace aik::ui
