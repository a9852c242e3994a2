#include "ui/pages/health/TrafficCard.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

#include <QElapsedTimer>
#include <QProgressBar>

namespace aik::ui {

using namespace std::chrono_literals;

namespace {

constexpr int busiestShown = 5;

QString latencyText(const std::optional<std::chrono::microseconds>& latency)
{
    return latency ? Wording::duration(*latency) : QStringLiteral("–");
}

std::optional<double> inMilliseconds(const std::optional<std::chrono::microseconds>& latency)
{
    return latency ? std::optional(double(latency->count()) / 1000) : std::nullopt;
}

} // namespace

TrafficCard::TrafficCard(Backend& backend)
    : Card(tr("Traffic"))
    , m_backend(backend)
    , m_service(comboBox("chartService", tr("Service")))
    , m_period(new Segments("chartPeriod", tr("Period"), {tr("Hour"), tr("Day"), tr("Week")}))
    , m_problem(new Notice("chartProblem"))
    , m_empty(new EmptyState)
    , m_calls(new Chart("callsChart", tr("Calls over time"),
                        [](double calls) { return Wording::count(std::llround(calls)); }))
    , m_latency(new Chart(
          "latencyChart", tr("Latency over time"),
          [](double ms) { return Wording::duration(std::chrono::duration<double, std::milli>(ms)); }))
    , m_busiest(new QGridLayout)
{
    m_service->setMinimumWidth(140);
    m_service->setMaximumWidth(200);
    addToHeading(m_service);
    addToHeading(m_period);
    m_charts = row({{m_calls, 1}, {m_latency, 1}}, 24);
    m_busiest->setHorizontalSpacing(16);
    m_busiest->setColumnStretch(0, 2);
    m_busiest->setColumnStretch(1, 1);
    m_busiest->setColumnStretch(2, 2);
    QHBoxLayout* figures = row({{figure("totalCalls", tr("Calls")), 1},
                                {figure("totalErrors", tr("Failed")), 1},
                                {figure("totalDenied", tr("Refused")), 1},
                                {figure("medianLatency", tr("Median")), 1},
                                {figure("slowLatency", tr("95th percentile")), 1}});
    m_content = boxed(column({figures, m_charts, divider(),
                              column({new Label(tr("Busiest tools"), TextStyle::Strong), m_busiest})},
                             16));
    add(m_problem);
    add(m_empty);
    add(m_content);
    m_content->hide();
    m_empty->hide();

    m_rest.setSingleShot(true);
    const auto loadIfDue = [this] {
        if (m_isStale && isVisible() && !m_rest.isActive())
            load();
    };
    connect(&m_rest, &QTimer::timeout, this, loadIfDue);
    connect(&backend, &Backend::trafficChanged, this, [this, loadIfDue] {
        m_isStale = true;
        loadIfDue();
    });
    const auto listServices = [this] {
        setOptions(m_service, Wording::serviceOptions(m_backend.settings(), tr("All services")));
    };
    listServices();
    connect(&backend, &Backend::settingsChanged, this, listServices);
    connect(m_service, &QComboBox::activated, this, &TrafficCard::load);
    connect(m_period, &Segments::chosen, this, &TrafficCard::load);
}

QLayout* TrafficCard::figure(const QString& objectName, const QString& caption)
{
    Label* value = m_figures.emplace_back(new Label({}, TextStyle::Title))->elided();
    value->setObjectName(objectName);
    value->setAccessibleDescription(caption);
    return column({(new Label(caption, TextStyle::Small))->elided(), value}, 2);
}

void TrafficCard::showEvent(QShowEvent*)
{
    load();
}

void TrafficCard::resizeEvent(QResizeEvent*)
{
    m_charts->setDirection(width() < 700 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void TrafficCard::load()
{
    m_isStale = std::exchange(m_isLoading, true);
    if (m_isStale)
        return;
    const int period = m_period->current();
    const QString service = m_service->currentData().toString();
    const ChartWindow window = period == 0   ? ChartWindow::lastHour()
                               : period == 1 ? ChartWindow::lastDay()
                                             : ChartWindow::lastWeek();
    QElapsedTimer clock;
    clock.start();
    m_backend.query<ActivityChart>(
        this,
        [window, service](Workspace& workspace) {
            return workspace.audit().chart(window, service.toStdString());
        },
        [this, clock, period, service](Result<ActivityChart> chart) {
            m_isLoading = false;
            if (period != m_period->current() || service != m_service->currentData().toString())
                return load();
            m_rest.start(1s + 20ms * clock.elapsed());
            if (m_problem->accepts(chart))
                present(*chart);
        });
}

void TrafficCard::present(const ActivityChart& chart)
{
    const CallFigures& total = chart.total;
    if (const int period = m_period->current(); period < 2) {
        m_empty->present("chart",
                         period == 0 ? tr("No calls in the last hour") : tr("No calls in the last day"),
                         tr("Charts show once an AI app uses a service."), tr("Show the week"), [this] {
                             m_period->setCurrent(2);
                             load();
                         });
    } else {
        m_empty->present("chart", tr("No calls in the last week"),
                         tr("Connect an AI app and ask it something."));
    }
    m_empty->setVisible(total.calls == 0);
    m_content->setVisible(total.calls > 0);
    const QStringList values{Wording::count(total.calls), Wording::count(total.errors),
                             Wording::count(total.denied), latencyText(total.median),
                             latencyText(total.percentile95)};
    for (qsizetype index = 0; index < values.size(); ++index)
        m_figures[index]->setText(values[index]);
    presentSeries(chart);
    presentBusiest(chart);
}

void TrafficCard::presentSeries(const ActivityChart& chart)
{
    QStringList periods;
    Chart::Series calls{tr("Calls")};
    Chart::Series errors{tr("Failed"), Chart::Shape::Bars, Tone::Error};
    Chart::Series median{tr("Median"), Chart::Shape::Line};
    Chart::Series slow{tr("95th percentile"), Chart::Shape::DashedLine, Tone::Neutral};
    for (const CallFigures& bucket : chart.buckets) {
        periods << Wording::moment(chart.window.start + periods.size() * chart.window.width);
        calls.values << double(bucket.calls);
        errors.values << double(bucket.errors);
        median.values << inMilliseconds(bucket.median);
        slow.values << inMilliseconds(bucket.percentile95);
    }
    m_calls->setData(periods, {calls, errors});
    m_latency->setData(periods, {median, slow});
}

void TrafficCard::presentBusiest(const ActivityChart& chart)
{
    clearLayout(m_busiest);
    for (int place = 0; place < std::min(busiestShown, int(chart.busiestTools.size())); ++place) {
        const ActivityChart::BusyTool& tool = chart.busiestTools[place];
        auto* share = new QProgressBar;
        share->setAccessibleName(toQString(tool.tool));
        share->setFixedHeight(12);
        share->setValue(std::max(1, int(100 * tool.calls / chart.busiestTools.front().calls)));
        m_busiest->addWidget((new Label(toQString(tool.tool), TextStyle::Code))->elided(), place, 0);
        m_busiest->addWidget((new Label(toQString(tool.service), TextStyle::Muted))->elided(), place, 1);
        m_busiest->addWidget(share, place, 2);
        m_busiest->addWidget((new Label(Wording::count(tool.calls)))->elided(), place, 3, Qt::AlignRight);
    }
}

} // namespace aik::ui
