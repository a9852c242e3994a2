#include "ui/pages/activity/AuditFilterBar.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QGridLayout>

namespace aik::ui {
namespace {

constexpr int chosenPeriod = -1;

Timestamp timeIn(const QDateTimeEdit* field)
{
    return std::chrono::floor<std::chrono::minutes>(
        Timestamp(std::chrono::milliseconds(field->dateTime().toMSecsSinceEpoch())));
}

} // namespace

AuditFilterBar::AuditFilterBar()
    : m_search(searchField("activitySearch", tr("Search the activity")))
    , m_toggle(button("showFilters", tr("Filters"), ButtonKind::Normal, "filter"))
    , m_key(comboBox("filterKey", tr("Key")))
    , m_service(comboBox("filterService", tr("Service")))
    , m_outcome(comboBox("filterOutcome", tr("Outcome")))
    , m_period(comboBox("filterPeriod", tr("Time")))
    , m_tool(lineEdit("filterTool", tr("Tool"), tr("Exact tool name")))
    , m_action(lineEdit("filterAction", tr("Action, or how it starts"), tr("Action, such as admin.key")))
    , m_from(named(new QDateTimeEdit(QDate::currentDate().startOfDay()), "filterFrom", tr("From")))
    , m_to(named(new QDateTimeEdit(QDate::currentDate().addDays(1).startOfDay()), "filterTo", tr("Until")))
    , m_range(boxed(row({new Label(tr("From")), {m_from, 1}, new Label(tr("Until")), {m_to, 1}})))
{
    QList<Option> outcomes{{tr("Any outcome"), {}}};
    for (const Outcome outcome :
         {Outcome::Ok, Outcome::Error, Outcome::Denied, Outcome::Cancelled, Outcome::Unknown})
        outcomes.append({Wording::status(outcome).text, int(outcome)});
    setOptions(m_outcome, outcomes);
    setOptions(m_period, {{tr("Any time"), 0},
                          {tr("Last hour"), 1},
                          {tr("Last day"), 24},
                          {tr("Last week"), 24 * 7},
                          {tr("Between…"), chosenPeriod}});

    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    int place = 0;
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_key, m_service, m_outcome, m_tool, m_action, m_period}) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(control, place / 3, place % 3);
        ++place;
    }
    grid->addWidget(m_range, 2, 0, 1, 3);
    QWidget* panel = boxed(grid);
    setLayout(column({row({{m_search, 1}, m_toggle}), panel}));
    panel->hide();
    m_range->hide();
    m_toggle->setCheckable(true);
    connect(m_toggle, &QPushButton::toggled, panel, &QWidget::setVisible);

    m_typing.setSingleShot(true);
    m_typing.setInterval(150);
    connect(&m_typing, &QTimer::timeout, this, &AuditFilterBar::announce);
    for (const QLineEdit* typed : {m_search, m_tool, m_action})
        connect(typed, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    for (QDateTimeEdit* typed : {m_from, m_to}) {
        typed->setDisplayFormat("yyyy-MM-dd HH:mm");
        connect(typed, &QDateTimeEdit::dateTimeChanged, &m_typing, qOverload<>(&QTimer::start));
    }
    for (const QComboBox* picked : {m_key, m_service, m_outcome, m_period})
        connect(picked, &QComboBox::activated, this, &AuditFilterBar::announce);
}

AuditFilter AuditFilterBar::filter() const
{
    AuditFilter filter{.service = m_service->currentData().toString().toStdString(),
                       .tool = m_tool->text().trimmed().toStdString(),
                       .actionPrefix = m_action->text().trimmed().toLower().toStdString(),
                       .text = m_search->text().trimmed().toStdString()};
    if (const std::string key = m_key->currentData().toString().toStdString(); key == operatorActor)
        filter.actor = key;
    else if (!key.empty())
        filter.grantId = key;
    if (m_outcome->currentIndex() > 0)
        filter.outcome = static_cast<Outcome>(m_outcome->currentData().toInt());
    if (const int hours = m_period->currentData().toInt(); hours == chosenPeriod) {
        filter.since = timeIn(m_from);
        filter.before = timeIn(m_to);
    } else if (hours > 0) {
        filter.since = now() - std::chrono::hours(hours);
    }
    return filter;
}

bool AuditFilterBar::isFiltering() const
{
    return panelFilterCount() > 0 || !m_search->text().trimmed().isEmpty();
}

void AuditFilterBar::offer(const Settings& settings)
{
    QList<Option> keys{{tr("Any key"), {}}, {tr("You"), operatorActor}};
    for (const Grant& grant : settings.grants) {
        const QString label = toQString(grant.label);
        keys.append({grant.revoked ? tr("%1 (revoked)").arg(label) : label, toQString(grant.id)});
    }
    setOptions(m_key, keys);
    setOptions(m_service, Wording::serviceOptions(settings, tr("Any service")));
}

void AuditFilterBar::clear()
{
    narrowTo({});
}

void AuditFilterBar::narrowTo(const QString& subject)
{
    for (QLineEdit* typed : {m_search, m_tool, m_action})
        typed->clear();
    for (QComboBox* picked : {m_outcome, m_period})
        picked->setCurrentIndex(0);
    choose(m_key, subject);
    choose(m_service, subject);
    if (!subject.isEmpty())
        m_toggle->setChecked(true);
    announce();
}

int AuditFilterBar::panelFilterCount() const
{
    int count = 0;
    for (const QComboBox* picked : {m_key, m_service, m_outcome, m_period})
        count += picked->currentIndex() > 0;
    for (const QLineEdit* typed : {m_tool, m_action})
        count += !typed->text().trimmed().isEmpty();
    return count;
}

void AuditFilterBar::announce()
{
    m_typing.stop();
    const int count = panelFilterCount();
    relabel(m_toggle, count > 0 ? tr("Filters (%1)").arg(count) : tr("Filters"), "filter");
    m_range->setVisible(m_period->currentData().toInt() == chosenPeriod);
    emit changed();
}

} // namespace aik::ui
