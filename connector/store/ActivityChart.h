#pragma once

#include "store/AuditRow.h"

#include <map>
#include <vector>

namespace aik {

/// `buckets` spans of equal `width` from `start`.
struct ChartWindow {
    Timestamp start;
    std::chrono::milliseconds width;
    int buckets = 0;

    /// The last bucket is the one under way at `time`.
    static ChartWindow lastHour(Timestamp time = now());
    static ChartWindow lastDay(Timestamp time = now());
    static ChartWindow lastWeek(Timestamp time = now());

    Timestamp end() const { return start + buckets * width; }
};

/// Exact figures of the audit's calls: tool calls, resource reads and lists, and prompts.
struct CallFigures {
    std::int64_t calls = 0;
    std::int64_t errors = 0; ///< Outcome `error` or `unknown`.
    std::int64_t denied = 0;
    /// By nearest rank, of the calls that ended as `ok` or `error`.
    std::optional<std::chrono::microseconds> median;
    std::optional<std::chrono::microseconds> percentile95;
};

struct ActivityChart {
    struct BusyTool {
        std::string service;
        std::string tool;
        std::int64_t calls = 0;
    };

    ChartWindow window;
    CallFigures total;
    std::vector<CallFigures> buckets;
    std::map<std::string, CallFigures> byService;
    std::vector<BusyTool> busiestTools; ///< At most ten, busiest first.
};

/// Whether charts count the row.
bool isCall(const AuditRow& row);

/// Takes calls one by one and then works out the figures.
class ChartBuilder {
public:
    /// An empty `service` takes all.
    ChartBuilder(ChartWindow window, std::string service);

    /// A handle for add(), which spares it a look-up for each call.
    std::size_t seriesOf(const std::string& service, const std::string& tool);
    void add(std::size_t series, Timestamp time, Outcome outcome, std::chrono::microseconds duration);
    ActivityChart finish();

private:
    struct Tally {
        CallFigures figures;
        std::vector<std::chrono::microseconds> durations;

        void add(Outcome outcome, std::chrono::microseconds duration);
        CallFigures finish();
    };
    struct Series {
        ActivityChart::BusyTool tool;
        Tally* service; ///< Null where the service is not charted.
    };

    ChartWindow m_window;
    std::string m_service;
    Tally m_total;
    std::vector<Tally> m_buckets;
    std::map<std::string, Tally> m_services;
    std::vector<Series> m_series;
    std::map<std::pair<std::string, std::string>, std::size_t> m_seriesByName;
};

} // namespace aik
