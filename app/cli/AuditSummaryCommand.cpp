#include "Commands.h"

namespace aik {

enum class SummaryPeriod { Hour, Day, Week };
template <>
inline constexpr auto enumNames<SummaryPeriod> = names("hour", "day", "week");

} // namespace aik

namespace aik::cli {
namespace {

struct SummaryOptions {
    SummaryPeriod period = SummaryPeriod::Day;
    std::string service;
    bool asJson = false;
};

Json millisecondsJson(const std::optional<std::chrono::microseconds>& duration)
{
    return duration ? Json(std::chrono::duration<double, std::milli>(*duration).count()) : Json();
}

Json figuresJson(const CallFigures& figures, Json object = Json::object())
{
    object.update({{"calls", figures.calls},
                   {"errors", figures.errors},
                   {"denied", figures.denied},
                   {"medianMs", millisecondsJson(figures.median)},
                   {"p95Ms", millisecondsJson(figures.percentile95)}});
    return object;
}

Json chartJson(const ActivityChart& chart)
{
    Json json{
        {"total", figuresJson(chart.total)}, {"services", Json::array()}, {"busiestTools", Json::array()}};
    for (const auto& [service, figures] : chart.byService)
        json["services"].push_back(figuresJson(figures, {{"service", service}}));
    for (const ActivityChart::BusyTool& busy : chart.busiestTools)
        json["busiestTools"].push_back(
            {{"service", busy.service}, {"tool", busy.tool}, {"calls", busy.calls}});
    for (int i = 0; i < chart.window.buckets; ++i)
        json["buckets"].push_back(figuresJson(
            chart.buckets.at(i), {{"start", isoTime(chart.window.start + i * chart.window.width)}}));
    return json;
}

void printChart(const ActivityChart& chart)
{
    const auto milliseconds = [](const auto& duration) {
        return duration ? dumpJson(millisecondsJson(duration)) : "";
    };
    std::vector<TableRow> services{{"SERVICE", "CALLS", "ERRORS", "DENIED", "MEDIAN MS", "95TH MS"}};
    for (const auto& [service, figures] : chart.byService)
        services.push_back({service, std::to_string(figures.calls), std::to_string(figures.errors),
                            std::to_string(figures.denied), milliseconds(figures.median),
                            milliseconds(figures.percentile95)});
    printTable(services, "No calls since " + shortTime(chart.window.start) + ".");
    if (chart.busiestTools.empty())
        return;
    std::vector<TableRow> tools{{"BUSIEST TOOLS", "SERVICE", "CALLS"}};
    for (const ActivityChart::BusyTool& busy : chart.busiestTools)
        tools.push_back({busy.tool, busy.service, std::to_string(busy.calls)});
    print("");
    printTable(tools, {});
}

void summarise(Session& session, const SummaryOptions& options)
{
    const std::array windows{ChartWindow::lastHour(), ChartWindow::lastDay(), ChartWindow::lastWeek()};
    const std::string service =
        options.service.empty() ? "" : session.settings()->service(options.service).orThrow()->name();
    const ActivityChart chart =
        session.workspace().audit().chart(windows.at(std::size_t(options.period)), service).orThrow();
    options.asJson ? printJson(chartJson(chart)) : printChart(chart);
}

} // namespace

void addAuditSummaryCommand(CLI::App& audit, Session& session)
{
    const auto options = std::make_shared<SummaryOptions>();
    CLI::App* command =
        audit.add_subcommand("summary", "Count calls and errors, with their latency and the busiest tools");
    addChoice<SummaryPeriod>(*command, "--period", options->period,
                             "The last hour, day (the default) or week");
    command->add_option("--service", options->service, "Only this service")->type_name("NAME");
    addJsonFlag(*command, options->asJson);
    command->callback([&session, options] { summarise(session, *options); });
}

} // namespace aik::cli
