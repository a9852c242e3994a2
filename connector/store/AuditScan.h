#pragma once

#include "store/AuditRow.h"
#include "store/Database.h"

#include <functional>

namespace aik {

/// Both ends included.
struct IdRange {
    std::int64_t first = 1;
    std::int64_t last = INT64_MAX;

    bool isEmpty() const { return first > last; }
    IdRange within(IdRange other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
};

enum class Order { NewestFirst, OldestFirst };

/// Gives false to stop.
using AuditVisitor = std::function<bool(AuditRow&)>;

/// Reads the rows that match a filter straight from the audit. This alone decides what matches; the index
/// only says where to look. Throws Failure.
class AuditScan {
public:
    AuditScan(Database& audit, const AuditFilter& filter);

    /// The ids that exist and that the filter allows.
    IdRange ids();
    /// False where the visitor stopped.
    bool visit(IdRange range, Order order, const AuditVisitor& visitor);

private:
    Database& m_audit;
    const AuditFilter& m_filter;
    std::string m_soughtWords;
};

/// The words by which the text search finds the row.
std::string searchWordsOf(const AuditRow& row);

} // namespace aik
