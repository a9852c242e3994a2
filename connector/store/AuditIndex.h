#pragma once

#include "store/ActivityChart.h"
#include "store/AuditScan.h"

namespace aik {

/// audit-index.db: where to look in a large audit. Indexes on the audit itself would make every call write
/// several more pages, so this is built behind it, in a file of its own, a span of rows at a time. It holds
/// nothing that the audit does not, and may be deleted. Throws Failure.
class AuditIndex {
public:
    static constexpr std::int64_t spanRows = 2000;

    explicit AuditIndex(const QString& path);
    Database& database() { return m_database; }

    /// The newest id that it covers; 0 where it was built for another audit, or before a prune.
    std::int64_t coveredUpTo(Database& audit);

    /// Adds one span, or starts afresh where the index is out of date. False where there is nothing to do.
    bool extend(Database& audit);

    /// Calls `visit` with ranges of covered ids, in order, outside of which no row can match the filter.
    /// False where `visit` stopped by giving false.
    bool narrow(const AuditFilter& filter, IdRange range, Order order,
                const std::function<bool(IdRange)>& visit);

    /// Adds the covered calls but for those that were `unknown` then, whose outcome may have come since.
    void addSettledCalls(ChartBuilder& chart, const ChartWindow& window);

private:
    void clear(Database& audit);
    std::int64_t seriesId(const AuditRow& row);

    Database m_database;
};

} // namespace aik
