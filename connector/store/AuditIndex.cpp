#include "store/AuditIndex.h"

#include "store/SearchWords.h"

#include <cstring>

namespace aik {
namespace {

constexpr std::array indexMigrations{R"(
    CREATE TABLE source (epoch INTEGER NOT NULL) STRICT;
    INSERT INTO source VALUES (0);
    CREATE TABLE spans (last_id INTEGER PRIMARY KEY, first_id INTEGER, earliest INTEGER, latest INTEGER) STRICT;
    CREATE TABLE samples (last_id INTEGER PRIMARY KEY, packed TEXT) STRICT;
    CREATE TABLE series (id INTEGER PRIMARY KEY, service TEXT, tool TEXT, UNIQUE (service, tool)) STRICT;
    CREATE VIRTUAL TABLE terms USING fts5(words, content = '', detail = none, columnsize = 0,
                                          tokenize = "ascii tokenchars '_'");
    CREATE VIRTUAL TABLE vocabulary USING fts5vocab(terms, instance);
)"};

constexpr std::int32_t indexApplicationId = 0x41494B49; // "AIKI"

struct CallSample {
    std::int64_t timeMs;
    std::int64_t durationUs;
    std::int32_t series;
    Outcome outcome;
};

/// A column's value as one term, which no word of the text search can begin.
std::string facetTerm(char column, std::string_view value)
{
    return std::string(" _") + column
           + QByteArray(value.data(), std::ssize(value)).toLower().toHex().toStdString();
}

std::string termsOf(const AuditRow& row)
{
    return searchWordsOf(row) + facetTerm('g', row.grantId) + facetTerm('w', row.actor)
           + facetTerm('s', row.service) + facetTerm('t', row.tool) + facetTerm('a', row.action)
           + facetTerm('o', nameOf(row.outcome));
}

/// Matches the terms that begin with `prefix`. FTS5 answers a prefix by first merging all the rows of all its
/// terms, so where those are few they are named instead.
std::string termsBeginning(Database& index, const std::string& prefix)
{
    constexpr std::size_t mostNamed = 64;
    std::vector<std::string> named{'"' + prefix + '"'};
    for (std::string last = prefix; named.size() <= mostNamed;) {
        Statement next = index.query("SELECT term FROM vocabulary WHERE term >= ? LIMIT 1", last + ' ');
        if (!next.next() || !next.view(0).starts_with(prefix))
            return '(' + joined(named, " OR ") + ')';
        last = next.text(0);
        named.push_back('"' + last + '"');
    }
    return named.front() + '*';
}

/// Empty where the filter names no term.
std::string matchExpressionOf(Database& index, const AuditFilter& filter)
{
    std::vector<std::string> parts;
    if (filter.grantId)
        parts.push_back(facetTerm('g', *filter.grantId));
    for (const auto& [column, value] : {std::pair('w', &filter.actor),
                                        {'s', &filter.service},
                                        {'t', &filter.tool},
                                        {'a', &filter.action}}) {
        if (!value->empty())
            parts.push_back(facetTerm(column, *value));
    }
    if (!filter.actionPrefix.empty())
        parts.push_back(termsBeginning(index, facetTerm('a', filter.actionPrefix).substr(1)));
    std::vector<std::string> changeable;
    if (filter.outcome)
        changeable.push_back(facetTerm('o', nameOf(*filter.outcome)));
    std::string words;
    appendSearchWords(words, filter.text);
    for (const QString& word : toQString(words).split(' ', Qt::SkipEmptyParts))
        changeable.push_back(termsBeginning(index, word.toStdString()));
    // A row that was `unknown` may have been given its outcome and reason since.
    if (!changeable.empty())
        parts.push_back("((" + joined(changeable, " AND ") + ") OR" + facetTerm('o', nameOf(Outcome::Unknown))
                        + ")");
    return joined(parts, " AND ");
}

std::int64_t epochOf(Database& audit)
{
    return audit.number("SELECT value FROM epoch");
}

} // namespace

AuditIndex::AuditIndex(const QString& path)
    : m_database(path, {indexApplicationId, indexMigrations, false})
{
}

std::int64_t AuditIndex::coveredUpTo(Database& audit)
{
    const bool isCurrent = m_database.number("SELECT epoch FROM source") == epochOf(audit);
    return isCurrent ? m_database.number("SELECT max(last_id) FROM spans") : 0;
}

void AuditIndex::clear(Database& audit)
{
    m_database.runScript("DELETE FROM spans; DELETE FROM samples; DELETE FROM series; "
                         "INSERT INTO terms (terms) VALUES ('delete-all')");
    m_database.run("UPDATE source SET epoch = ?", epochOf(audit));
}

std::int64_t AuditIndex::seriesId(const AuditRow& row)
{
    if (Statement known =
            m_database.query("SELECT id FROM series WHERE service = ? AND tool = ?", row.service, row.tool);
        known.next())
        return known.integer(0);
    m_database.run("INSERT INTO series VALUES (NULL, ?, ?)", row.service, row.tool);
    return m_database.lastRowId();
}

bool AuditIndex::extend(Database& audit)
{
    const Transaction reading(audit, Transaction::Purpose::Read);
    Transaction writing(m_database);
    const AuditFilter everything;
    AuditScan scan(audit, everything);
    // An audit restored from a backup has the epoch, but not the rows, that the index was built from.
    if (m_database.number("SELECT epoch FROM source") != epochOf(audit)
        || coveredUpTo(audit) > scan.ids().last) {
        clear(audit);
        writing.commit();
        return true;
    }
    const IdRange uncovered = scan.ids().within({coveredUpTo(audit) + 1});
    const IdRange span{uncovered.first, uncovered.first + spanRows - 1};
    if (span.last > uncovered.last)
        return false;

    Timestamp earliest = Timestamp::max();
    Timestamp latest = Timestamp::min();
    std::vector<CallSample> samples;
    std::vector<std::pair<std::int64_t, std::string>> terms;
    scan.visit(span, Order::OldestFirst, [&](const AuditRow& row) {
        earliest = std::min(earliest, row.time);
        latest = std::max(latest, row.time);
        terms.emplace_back(row.id, termsOf(row));
        if (isCall(row) && row.outcome != Outcome::Unknown)
            samples.push_back({row.time.time_since_epoch().count(), row.duration.count(),
                               std::int32_t(seriesId(row)), row.outcome});
        return true;
    });
    // Together, since any other write between them would make FTS5 flush what it has gathered.
    for (const auto& [id, words] : terms)
        m_database.run("INSERT INTO terms (rowid, words) VALUES (?, ?)", id, words);
    m_database.run("INSERT INTO spans VALUES (?, ?, ?, ?)", span.last, span.first, earliest, latest);
    m_database.run(
        "INSERT INTO samples VALUES (?, ?)", span.last,
        std::string_view(reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(CallSample)));
    writing.commit();
    return true;
}

bool AuditIndex::narrow(const AuditFilter& filter, IdRange range, Order order,
                        const std::function<bool(IdRange)>& visit)
{
    {
        Statement inTime = m_database.query(
            "SELECT min(first_id), max(last_id) FROM spans WHERE latest >= ? AND earliest < ?",
            filter.since.value_or(Timestamp::min()), filter.before.value_or(Timestamp::max()));
        inTime.next();
        range = range.within({inTime.integer(0), inTime.integer(1)});
    }
    if (range.isEmpty())
        return true;
    const std::string expression = matchExpressionOf(m_database, filter);
    if (expression.empty())
        return visit(range);
    Statement found =
        m_database.query(std::string("SELECT rowid FROM terms(?) WHERE rowid BETWEEN ? AND ? ORDER BY rowid")
                             + (order == Order::NewestFirst ? " DESC" : ""),
                         expression, range.first, range.last);
    while (found.next()) {
        if (!visit({found.integer(0), found.integer(0)}))
            return false;
    }
    return true;
}

void AuditIndex::addSettledCalls(ChartBuilder& chart, const ChartWindow& window)
{
    // Series are numbered from 1 without gaps.
    std::vector<std::size_t> series{0};
    for (Statement row = m_database.query("SELECT service, tool FROM series ORDER BY id"); row.next();)
        series.push_back(chart.seriesOf(row.text(0), row.text(1)));
    Statement span = m_database.query(
        "SELECT packed FROM spans JOIN samples USING (last_id) WHERE latest >= ? AND earliest < ?",
        window.start, window.end());
    while (span.next()) {
        for (std::string_view packed = span.view(0); packed.size() >= sizeof(CallSample);
             packed.remove_prefix(sizeof(CallSample))) {
            CallSample sample{};
            std::memcpy(&sample, packed.data(), sizeof sample);
            if (std::size_t(sample.series) >= series.size())
                throw Failure(m_database.damage("a sample names no series"));
            chart.add(series[sample.series], Timestamp(std::chrono::milliseconds(sample.timeMs)),
                      sample.outcome, std::chrono::microseconds(sample.durationUs));
        }
    }
}

} // namespace aik
