#include "store/AuditStore.h"

#include "store/AuditSearch.h"
#include "store/SpaceReserve.h"

#include <QDir>
#include <QThread>

namespace aik {
namespace {

constexpr std::array auditMigrations{R"(
    CREATE TABLE events (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, actor TEXT NOT NULL, grant_id TEXT NOT NULL,
        client TEXT NOT NULL, service TEXT NOT NULL, action TEXT NOT NULL, tool TEXT NOT NULL,
        arguments TEXT NOT NULL, masked INTEGER NOT NULL, cut INTEGER NOT NULL, outcome TEXT NOT NULL,
        status INTEGER NOT NULL, duration_us INTEGER NOT NULL, via TEXT NOT NULL, code TEXT NOT NULL,
        reason TEXT NOT NULL, count INTEGER NOT NULL) STRICT;
    CREATE TABLE epoch (value INTEGER NOT NULL) STRICT;
    INSERT INTO epoch VALUES (random());
    CREATE TABLE usage (
        grant_id TEXT PRIMARY KEY, requests INTEGER NOT NULL, calls INTEGER NOT NULL, last_used INTEGER NOT NULL,
        last_call INTEGER, client TEXT NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE health (
        service TEXT NOT NULL, service_key TEXT NOT NULL, last_success INTEGER, last_error INTEGER,
        error_code TEXT NOT NULL, error_text TEXT NOT NULL, quota_remaining INTEGER, quota_limit INTEGER,
        PRIMARY KEY (service, service_key)) STRICT, WITHOUT ROWID;
)"};

constexpr std::int32_t auditApplicationId = 0x41494B41; // "AIKA"

void writeRow(Database& database, const AuditRow& row, std::vector<std::int64_t>& ids)
{
    const bool isUpdated =
        row.id != 0
        && database.run("UPDATE events SET outcome = ?, status = ?, duration_us = ?, code = ?, reason = ?, "
                        "count = ?, arguments = ? WHERE id = ?",
                        nameOf(row.outcome), row.status, row.duration.count(), row.code, row.reason,
                        row.count, row.arguments, row.id)
               > 0;
    if (!isUpdated)
        database.run("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     row.time, row.actor, row.grantId, row.client, row.service, row.action, row.tool,
                     row.arguments, row.argumentsMasked, row.argumentsCut, nameOf(row.outcome), row.status,
                     row.duration.count(), nameOf(row.via), row.code, row.reason, row.count);
    ids.push_back(isUpdated ? row.id : database.lastRowId());
}

std::optional<std::int64_t> optionalInteger(const Statement& row, int column)
{
    return row.isNull(column) ? std::nullopt : std::optional(row.integer(column));
}

/// Moves the write-ahead log into the database, so that the next commit can use the log's room again.
Result<> emptyLog(Database& database)
{
    return attempt([&] { database.runScript("PRAGMA wal_checkpoint(PASSIVE)"); });
}

} // namespace

AuditStore::AuditStore(QString path)
    : m_path(std::move(path))
{
}

template <typename Steps>
auto AuditStore::withDatabase(Steps&& steps)
{
    const auto run = [&] {
        if (!m_database)
            m_database = std::make_unique<Database>(
                m_path, Database::Format{auditApplicationId, auditMigrations, false});
        return steps(*m_database);
    };
    auto result = attempt(run);
    const auto lacksRoom = [&] { return !result && result.error().code == "disk_full"; };
    if (lacksRoom() && m_database && emptyLog(*m_database))
        result = attempt(run);
    // On a full disk it stays open, since opening takes room.
    if (!result && !lacksRoom())
        m_database.reset();
    return result;
}

Result<> AuditStore::open()
{
    return withDatabase([](Database&) {});
}

Result<> AuditStore::checkWritable()
{
    return withDatabase([](Database& database) {
        database.runScript(("PRAGMA application_id = " + std::to_string(auditApplicationId)).c_str());
    });
}

Result<> AuditStore::write(const AuditBatch& batch)
{
    return withDatabase([&](Database& database) {
        Transaction transaction(database);
        std::vector<std::int64_t> ids;
        for (const AuditRow* row : batch.rows)
            writeRow(database, *row, ids);
        for (const auto& [grantId, usage] : batch.usage)
            database.run("INSERT INTO usage VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET "
                         "requests = requests + ?2, calls = calls + ?3, last_used = ?4, "
                         "last_call = coalesce(?5, last_call), client = iif(?6 = '', client, ?6)",
                         grantId, usage.requests, usage.calls, usage.lastUsed, usage.lastCall, usage.client);
        for (const ServiceHealth& seen : batch.health)
            database.run(
                "INSERT INTO health VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET "
                "last_success = coalesce(?3, last_success), last_error = coalesce(?4, last_error), "
                "error_code = iif(?4 IS NULL, error_code, ?5), error_text = iif(?4 IS NULL, error_text, ?6), "
                "quota_remaining = coalesce(?7, quota_remaining), quota_limit = coalesce(?8, quota_limit) "
                // A success within a second of the last one is no news, and not worth a page in the log.
                "WHERE (?4 IS NULL AND ?7 IS NULL AND ?8 IS NULL AND ?3 - last_success BETWEEN 0 AND 999 "
                "AND last_success > coalesce(last_error, 0)) IS NOT TRUE",
                seen.service, seen.serviceKey, seen.lastSuccess, seen.lastError, seen.errorCode,
                seen.errorText, seen.quotaRemaining, seen.quotaLimit);
        transaction.commit();
        for (std::size_t i = 0; i < ids.size(); ++i)
            batch.rows[i]->id = ids[i];
    });
}

Result<> AuditStore::append(AuditRow row)
{
    return write({.rows = {&row}});
}

Result<> AuditStore::visit(const AuditFilter& filter, Order order, const AuditVisitor& visitor)
{
    return withDatabase(
        [&](Database& database) { AuditSearch(database, indexPath()).visit(filter, order, visitor); });
}

Result<std::vector<AuditRow>> AuditStore::list(const AuditFilter& filter, int limit, std::int64_t offset)
{
    std::vector<AuditRow> rows;
    const auto collect = [&](AuditRow& row) {
        if (offset-- <= 0)
            rows.push_back(std::move(row));
        return std::ssize(rows) < limit;
    };
    if (const Result<> visited = limit > 0 ? visit(filter, Order::NewestFirst, collect) : Result<>();
        !visited)
        return visited.error();
    return rows;
}

Result<ActivityChart> AuditStore::chart(const ChartWindow& window, const std::string& service)
{
    return withDatabase(
        [&](Database& database) { return AuditSearch(database, indexPath()).chart(window, service); });
}

Result<IdRange> AuditStore::ids()
{
    return withDatabase([](Database& database) { return AuditScan(database, {}).ids(); });
}

Result<> AuditStore::updateIndex(const std::function<bool()>& mayGoOn)
{
    const auto extend = [&](Database& database) {
        if (!QFileInfo::exists(indexPath())
            && database.number("SELECT max(id) FROM events") < AuditIndex::spanRows)
            return;
        for (AuditIndex index(indexPath()); mayGoOn() && index.extend(database);) {
        }
    };
    Result<> updated = withDatabase(extend);
    if (!updated && (updated.error().code == "store_damaged" || updated.error().code == "store_newer"))
        discardIndex();
    return updated;
}

QString AuditStore::indexPath() const
{
    return QFileInfo(m_path).dir().filePath("audit-index.db");
}

void AuditStore::discardIndex() const
{
    for (const char* suffix : {"", "-wal", "-shm"})
        QFile::remove(indexPath() + suffix);
}

Result<std::map<std::string, GrantUsage, std::less<>>> AuditStore::usage()
{
    return withDatabase([](Database& database) {
        std::map<std::string, GrantUsage, std::less<>> usage;
        for (Statement row = database.query("SELECT * FROM usage"); row.next();)
            usage[row.text(0)] = {row.integer(1), row.integer(2), row.time(3), row.optionalTime(4),
                                  row.text(5)};
        return usage;
    });
}

Result<std::vector<ServiceHealth>> AuditStore::health()
{
    return withDatabase([](Database& database) {
        std::vector<ServiceHealth> health;
        for (Statement row = database.query("SELECT * FROM health"); row.next();)
            health.push_back({row.text(0), row.text(1), row.optionalTime(2), row.optionalTime(3), row.text(4),
                              row.text(5), optionalInteger(row, 6), optionalInteger(row, 7)});
        return health;
    });
}

Result<std::int64_t> AuditStore::version()
{
    return withDatabase([](Database& database) { return database.number("PRAGMA data_version"); });
}

Result<std::int64_t> AuditStore::prune(Timestamp before)
{
    const bool isTight = isDiskTight(QFileInfo(m_path).path());
    std::int64_t deleted = 0;
    return withDatabase([&](Database& database) {
        const auto due = [&] {
            Statement ends = database.query("SELECT min(id), max(id) FROM events WHERE time < ?", before);
            ends.next();
            return ends.isNull(0) ? IdRange{1, 0} : IdRange{ends.integer(0), ends.integer(1)};
        }();
        if (!due.isEmpty())
            discardIndex();
        const std::int64_t rowsPerCommit = isTight ? 100 : 1000;
        for (std::int64_t first = due.first; first <= due.last; first += rowsPerCommit) {
            if (isTight)
                (void)emptyLog(database);
            Transaction transaction(database);
            const std::int64_t rows = database.run("DELETE FROM events WHERE id BETWEEN ? AND ? AND time < ?",
                                                   first, first + rowsPerCommit - 1, before);
            database.run("UPDATE epoch SET value = random()");
            database.runScript("PRAGMA incremental_vacuum");
            transaction.commit();
            deleted += rows;
            // SQLite's lock has no queue: without a gap, a waiting instance would never get its turn.
            QThread::msleep(2);
        }
        // Only this makes the file shrink.
        (void)emptyLog(database);
        return deleted;
    });
}

} // namespace aik
