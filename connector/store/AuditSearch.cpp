#include "store/AuditSearch.h"

#include <QFileInfo>

namespace aik {

AuditSearch::AuditSearch(Database& audit, QString indexPath)
    : m_audit(audit)
    , m_indexPath(std::move(indexPath))
    , m_auditSnapshot(audit, Transaction::Purpose::Read)
{
}

std::int64_t AuditSearch::openIndex()
{
    if (!QFileInfo::exists(m_indexPath))
        return 0;
    const auto covered = attempt([this] {
        m_index.emplace(m_indexPath);
        m_indexSnapshot.emplace(m_index->database(), Transaction::Purpose::Read);
        return m_index->coveredUpTo(m_audit);
    });
    return covered && *covered <= m_audit.number("SELECT max(id) FROM events") ? *covered : 0;
}

void AuditSearch::visit(const AuditFilter& filter, Order order, const AuditVisitor& visitor)
{
    AuditScan scan(m_audit, filter);
    const auto read = [&](IdRange range) { return range.isEmpty() || scan.visit(range, order, visitor); };

    // What is common is found sooner by reading the nearest rows than by asking the index.
    IdRange rest = scan.ids();
    constexpr std::int64_t nearRows = 2 * AuditIndex::spanRows;
    const bool isNewestFirst = order == Order::NewestFirst;
    const IdRange near =
        rest.within(isNewestFirst ? IdRange{rest.last - nearRows} : IdRange{1, rest.first + nearRows});
    rest = rest.within(isNewestFirst ? IdRange{1, near.first - 1} : IdRange{near.last + 1});
    if (!read(near) || rest.isEmpty())
        return;

    const std::int64_t covered = openIndex();
    const auto readCovered = [&] { return covered == 0 || m_index->narrow(filter, rest, order, read); };
    const auto readUncovered = [&] { return read(rest.within({covered + 1})); };
    if (isNewestFirst && readUncovered())
        readCovered();
    else if (!isNewestFirst && readCovered())
        readUncovered();
}

ActivityChart AuditSearch::chart(const ChartWindow& window, const std::string& service)
{
    ChartBuilder chart(window, service);
    const AuditFilter inWindow{.service = service, .since = window.start, .before = window.end()};
    AuditScan scan(m_audit, inWindow);
    const auto read = [&](IdRange range) {
        return scan.visit(range, Order::OldestFirst, [&](const AuditRow& row) {
            if (isCall(row))
                chart.add(chart.seriesOf(row.service, row.tool), row.time, row.outcome, row.duration);
            return true;
        });
    };
    const std::int64_t covered = openIndex();
    if (covered > 0) {
        m_index->addSettledCalls(chart, window);
        m_index->narrow({.outcome = Outcome::Unknown, .since = inWindow.since}, {}, Order::OldestFirst, read);
    }
    read({covered + 1});
    return chart.finish();
}

} // namespace aik
