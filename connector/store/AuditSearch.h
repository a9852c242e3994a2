#pragma once

#include "store/AuditIndex.h"

namespace aik {

/// One question to the audit, answered with the index where that helps and by reading every row where it is
/// missing or behind. Throws Failure.
class AuditSearch {
public:
    AuditSearch(Database& audit, QString indexPath);

    void visit(const AuditFilter& filter, Order order, const AuditVisitor& visitor);
    ActivityChart chart(const ChartWindow& window, const std::string& service);

private:
    /// Opens the index, and gives the newest id that it covers; 0 where it cannot be used.
    std::int64_t openIndex();

    Database& m_audit;
    QString m_indexPath;
    Transaction m_auditSnapshot;
    std::optional<AuditIndex> m_index;
    std::optional<Transaction> m_indexSnapshot;
};

} // namespace aik
