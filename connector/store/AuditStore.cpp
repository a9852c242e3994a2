#include "store/AuditStore.h"

namespace aik {
namespace {

constexpr std::array auditMigrations{R"(
    CREATE TABLE events (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, actor TEXT NOT NULL, grant_id TEXT NOT NULL,
        client TEXT NOT NULL, service TEXT NOT NULL, action TEXT NOT NULL, tool TEXT NOT NULL,
        arguments TEXT NOT NULL, masked INTEGER NOT NULL, cut INTEGER NOT NULL, outcome TEXT NOT NULL,
        status INTEGER NOT NULL, duration_us INTEGER NOT NULL, via TEXT NOT NULL, code TEXT NOT NULL,
        reason TEXT NOT NULL, count INTEGER NOT NULL) STRICT;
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
                        "count = ? WHERE id = ?",
                        nameOf(row.outcome), row.status, row.duration.count(), row.code, row.reason,
                        row.count, row.id)
               > 0;
    if (!isUpdated)
        database.run("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     row.time, row.actor, row.grantId, row.client, row.service, row.action, row.tool,
                     row.arguments, row.argumentsMasked, row.argumentsCut, nameOf(row.outcome), row.status,
                     row.duration.count(), nameOf(row.via), row.code, row.reason, row.count);
    ids.push_back(isUpdated ? row.id : database.lastRowId());
}

AuditRow readRow(const Statement& row)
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

std::optional<std::int64_t> optionalInteger(const Statement& row, int column)
{
    return row.isNull(column) ? std::nullopt : std::optional(row.integer(column));
}

} // namespace

AuditStore::AuditStore(QString path)
    : m_path(std::move(path))
{
}

template <typename Steps>
auto AuditStore::withDatabase(Steps&& steps)
{
    auto result = attempt([&] {
        if (!m_database)
            m_database = std::make_unique<Database>(
                m_path, Database::Format{auditApplicationId, auditMigrations, false});
        return steps(*m_database);
    });
    if (!result)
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
                "quota_remaining = coalesce(?7, quota_remaining), quota_limit = coalesce(?8, quota_limit)",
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

Result<std::vector<AuditRow>> AuditStore::list(const AuditFilter& filter, int limit, std::int64_t offset)
{
    return withDatabase([&](Database& database) {
        Statement row = database.query(
            "SELECT * FROM events WHERE (?1 IS NULL OR grant_id = ?1) AND (?2 = '' OR actor = ?2) "
            "AND (?3 = '' OR service = ?3) AND (?4 = '' OR tool = ?4) AND (?5 = '' OR action = ?5) "
            "AND substr(action, 1, length(?6)) = ?6 AND (?7 = '' OR outcome = ?7) AND (?8 IS NULL OR time >= "
            "?8) "
            "AND (?9 IS NULL OR time < ?9) AND (?10 = '' OR instr(lower(arguments), lower(?10))) "
            "AND id > ?11 AND id < ?12 ORDER BY id DESC LIMIT ?13 OFFSET ?14",
            filter.grantId, filter.actor, filter.service, filter.tool, filter.action, filter.actionPrefix,
            filter.outcome ? nameOf(*filter.outcome) : "", filter.since, filter.before, filter.text,
            filter.afterId.value_or(0), filter.beforeId.value_or(INT64_MAX), limit, offset);
        std::vector<AuditRow> rows;
        while (row.next())
            rows.push_back(readRow(row));
        return rows;
    });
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
    return withDatabase([&](Database& database) {
        std::int64_t total = 0;
        while (
            const auto deleted = database.run(
                "DELETE FROM events WHERE id IN (SELECT id FROM events WHERE time < ? LIMIT 2000)", before))
            total += deleted;
        return total;
    });
}

} // namespace aik
