#include "store/ActivityChart.h"

#include <algorithm>

namespace aik {
namespace {

ChartWindow windowEndingAt(Timestamp time, std::chrono::milliseconds width, int buckets)
{
    return {time - time.time_since_epoch() % width - (buckets - 1) * width, width, buckets};
}

} // namespace

ChartWindow ChartWindow::lastHour(Timestamp time)
{
    return windowEndingAt(time, std::chrono::minutes(1), 60);
}

ChartWindow ChartWindow::lastDay(Timestamp time)
{
    return windowEndingAt(time, std::chrono::minutes(30), 48);
}

ChartWindow ChartWindow::lastWeek(Timestamp time)
{
    return windowEndingAt(time, std::chrono::hours(3), 56);
}

bool isCall(const AuditRow& row)
{
    return row.action.starts_with("ai.") && !row.action.ends_with(".refused");
}

void ChartBuilder::Tally::add(Outcome outcome, std::chrono::microseconds duration)
{
    ++figures.calls;
    figures.errors += outcome == Outcome::Error || outcome == Outcome::Unknown ? 1 : 0;
    figures.denied += outcome == Outcome::Denied ? 1 : 0;
    if (outcome == Outcome::Ok || outcome == Outcome::Error)
        durations.push_back(duration);
}

CallFigures ChartBuilder::Tally::finish()
{
    if (durations.empty())
        return figures;
    const auto rank = [this](std::ptrdiff_t percent) {
        return durations.begin() + (std::ssize(durations) * percent + 99) / 100 - 1;
    };
    std::nth_element(durations.begin(), rank(50), durations.end());
    figures.median = *rank(50);
    std::nth_element(rank(50), rank(95), durations.end());
    figures.percentile95 = *rank(95);
    return figures;
}

ChartBuilder::ChartBuilder(ChartWindow window, std::string service)
    : m_window(window)
    , m_service(std::move(service))
    , m_buckets(window.buckets)
{
}

std::size_t ChartBuilder::seriesOf(const std::string& service, const std::string& tool)
{
    const auto [entry, isNew] = m_seriesByName.try_emplace({service, tool}, m_series.size());
    if (isNew)
        m_series.push_back(
            {{service, tool}, m_service.empty() || m_service == service ? &m_services[service] : nullptr});
    return entry->second;
}

void ChartBuilder::add(std::size_t series, Timestamp time, Outcome outcome,
                       std::chrono::microseconds duration)
{
    Series& target = m_series.at(series);
    if (target.service == nullptr || time < m_window.start || time >= m_window.end())
        return;
    ++target.tool.calls;
    target.service->add(outcome, duration);
    m_buckets[(time - m_window.start) / m_window.width].add(outcome, duration);
    m_total.add(outcome, duration);
}

ActivityChart ChartBuilder::finish()
{
    ActivityChart chart{m_window, m_total.finish()};
    for (Tally& bucket : m_buckets)
        chart.buckets.push_back(bucket.finish());
    for (auto& [service, tally] : m_services) {
        if (tally.figures.calls > 0)
            chart.byService[service] = tally.finish();
    }
    for (const auto& [name, index] : m_seriesByName) {
        if (const auto& tool = m_series[index].tool; tool.calls > 0 && !tool.tool.empty())
            chart.busiestTools.push_back(tool);
    }
    std::stable_sort(chart.busiestTools.begin(), chart.busiestTools.end(),
                     [](const auto& left, const auto& right) { return left.calls > right.calls; });
    chart.busiestTools.resize(std::min<std::size_t>(chart.busiestTools.size(), 10));
    return chart;
}

} // namespace aik
