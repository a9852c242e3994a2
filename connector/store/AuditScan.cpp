#include "store/AuditScan.h"

#include "store/SearchWords.h"

namespace aik {
namespace {

AuditRow readAuditRow(const Statement& row)
{
    return {.id = row.integer(0),
            .time = row.time(1),
            .actor = row.text(2),
            .grantId = row.text(3),
            .client = row.text(4),
            .service = row.text(5),
            .action = row.text(6),
            .tool = row.text(7),
            .arguments = row.text(8),
            .argumentsMasked = row.integer(9) != 0,
            .argumentsCut = row.integer(10) != 0,
            .outcome = enumNamed<Outcome>(row.view(11)).value_or(Outcome::Unknown),
            .status = int(row.integer(12)),
            .duration = std::chrono::microseconds(row.integer(13)),
            .via = enumNamed<Via>(row.view(14)).value_or(Via::Mcp),
            .code = row.text(15),
            .reason = row.text(16),
            .count = row.integer(17)};
}

/// JSON text with its escapes blanked, so that the word after "\n" is not found as "nword".
std::string withoutEscapes(std::string json)
{
    for (auto at = json.find('\\'); at != std::string::npos; at = json.find('\\', at))
        json.replace(at, 2, "  ");
    return json;
}

} // namespace

std::string searchWordsOf(const AuditRow& row)
{
    std::string words;
    for (const std::string* text :
         {&row.actor, &row.client, &row.service, &row.action, &row.tool, &row.code, &row.reason})
        appendSearchWords(words, *text);
    appendSearchWords(words, withoutEscapes(row.arguments));
    return words;
}

AuditScan::AuditScan(Database& audit, const AuditFilter& filter)
    : m_audit(audit)
    , m_filter(filter)
{
    appendSearchWords(m_soughtWords, filter.text);
}

IdRange AuditScan::ids()
{
    const IdRange stored{m_audit.number("SELECT min(id) FROM events"),
                         m_audit.number("SELECT max(id) FROM events")};
    return stored.within({m_filter.afterId.value_or(0) + 1, m_filter.beforeId.value_or(INT64_MAX) - 1});
}

bool AuditScan::visit(IdRange range, Order order, const AuditVisitor& visitor)
{
    static const std::string oldestFirst =
        "SELECT * FROM events WHERE id BETWEEN ?1 AND ?2 AND (?3 IS NULL OR grant_id = ?3) "
        "AND (?4 = '' OR actor = ?4 COLLATE NOCASE) AND (?5 = '' OR service = ?5 COLLATE NOCASE) "
        "AND (?6 = '' OR tool = ?6 COLLATE NOCASE) AND (?7 = '' OR action = ?7 COLLATE NOCASE) "
        "AND (?8 = '' OR substr(action, 1, length(?8)) = ?8 COLLATE NOCASE) AND (?9 = '' OR outcome = ?9) "
        "AND (?10 IS NULL OR time >= ?10) AND (?11 IS NULL OR time < ?11) ORDER BY id";
    static const std::string newestFirst = oldestFirst + " DESC";
    Statement found = m_audit.query(
        order == Order::OldestFirst ? oldestFirst : newestFirst, range.first, range.last, m_filter.grantId,
        m_filter.actor, m_filter.service, m_filter.tool, m_filter.action, m_filter.actionPrefix,
        m_filter.outcome ? nameOf(*m_filter.outcome) : "", m_filter.since, m_filter.before);
    while (found.next()) {
        AuditRow row = readAuditRow(found);
        const bool holdsText = m_soughtWords.empty() || holdsSearchWords(searchWordsOf(row), m_soughtWords);
        if (holdsText && !visitor(row))
            return false;
    }
    return true;
}

} // namespace aik
