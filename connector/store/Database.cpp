#include "store/Database.h"

#include <QDir>
#include <QFile>
#include <QThread>

#include <sqlite3.h>

namespace aik {
namespace {

constexpr int busyTimeoutMs = 2000;

/// SQLite gives the journal files the permissions of the database, so that has to exist first.
void createOwnerOnly(const QString& path)
{
    // Where this fails the file exists already, or opening it will report why it cannot.
    QFile file(path);
    (void)file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace

Statement::Statement(const Database& database, sqlite3_stmt* prepared)
    : m_database(database)
    , m_prepared(prepared)
{
}

Statement::Statement(Statement&& other) noexcept
    : m_database(other.m_database)
    , m_prepared(std::exchange(other.m_prepared, nullptr))
    , m_bound(other.m_bound)
{
}

Statement::~Statement()
{
    if (m_prepared != nullptr) {
        sqlite3_reset(m_prepared);
        sqlite3_clear_bindings(m_prepared);
    }
}

void Statement::bind(std::int64_t value)
{
    sqlite3_bind_int64(m_prepared, ++m_bound, value);
}

void Statement::bind(std::string_view value)
{
    // A null pointer would bind NULL instead of the empty text.
    const char* data = value.empty() ? "" : value.data();
    if (sqlite3_bind_text64(m_prepared, ++m_bound, data, value.size(),
                            m_copiesText ? SQLITE_TRANSIENT : SQLITE_STATIC, SQLITE_UTF8)
        != SQLITE_OK)
        m_database.fail();
}

void Statement::bind(std::nullopt_t)
{
    sqlite3_bind_null(m_prepared, ++m_bound);
}

bool Statement::next()
{
    const int status = sqlite3_step(m_prepared);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        m_database.fail();
    return status == SQLITE_ROW;
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_prepared, column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const
{
    return sqlite3_column_int64(m_prepared, column);
}

double Statement::real(int column) const
{
    return sqlite3_column_double(m_prepared, column);
}

std::string_view Statement::view(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_prepared, column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(m_prepared, column))};
}

std::optional<Timestamp> Statement::optionalTime(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(time(column));
}

Database::Database()
    : m_connection(nullptr, sqlite3_close_v2)
{
    open(":memory:");
}

Database::Database(const QString& path, const Format& format)
    : m_path(QDir::toNativeSeparators(path))
    , m_connection(nullptr, sqlite3_close_v2)
{
    createOwnerOnly(path);
    open(m_path.toUtf8().constData());
    sqlite3_busy_timeout(handle(), busyTimeoutMs);
    const std::int64_t version = checkedVersion(format);
    // Without fullfsync, macOS leaves the data in the drive's cache. A log would keep the size that it once
    // reached. Whether deleted rows are overwritten depends on how SQLite was built.
    runScript("PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 8388608; PRAGMA secure_delete = ON");
    if (version == 0)
        runWhenFree("PRAGMA auto_vacuum = INCREMENTAL");
    // Each time, since a copy made with VACUUM INTO or from a dump has lost it.
    runWhenFree("PRAGMA journal_mode = WAL");
    if (version < std::ssize(format.migrations))
        migrate(format);
    // The system caches the file too, so a large cache of our own would only cost memory.
    runScript("PRAGMA cache_size = -256");
    runScript(format.survivesPowerLoss ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
}

Database::~Database() = default;

void Database::open(const char* name)
{
    // Counting its memory would have SQLite take a global lock for each allocation.
    [[maybe_unused]] static const int onceForTheProcess = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(
        name, &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    if (status != SQLITE_OK)
        fail();
}

std::int64_t Database::checkedVersion(const Format& format)
{
    Statement header = query("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
                             "FROM pragma_user_version, pragma_application_id");
    header.next();
    const std::int64_t version = header.integer(0);
    if (version > std::ssize(format.migrations))
        throw Failure({"store_newer",
                       Text::tr("%1 was written by a newer version of AIK Connector.").arg(m_path),
                       Text::tr("Update AIK Connector. The file was left as it is."),
                       "format " + std::to_string(version) + ", known up to "
                           + std::to_string(format.migrations.size())});
    const bool isBlank = version == 0 && header.integer(2) == 0;
    if (!isBlank && (version <= 0 || header.integer(1) != format.applicationId))
        throw Failure(damage("the file is not a store of this kind"));
    return version;
}

void Database::runWhenFree(const char* sql)
{
    // Two programs that create the file at once can both hold a read lock here, and then SQLite reports
    // "busy" without waiting.
    for (int waitedMs = 0; sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK;
         waitedMs += 10) {
        if (sqlite3_errcode(handle()) != SQLITE_BUSY || waitedMs > busyTimeoutMs)
            fail();
        QThread::msleep(10);
    }
}

void Database::migrate(const Format& format)
{
    Transaction transaction(*this);
    for (const char* migration : format.migrations.subspan(checkedVersion(format)))
        runScript(migration);
    runScript(("PRAGMA user_version = " + std::to_string(format.migrations.size())
               + "; PRAGMA application_id = " + std::to_string(format.applicationId))
                  .c_str());
    transaction.commit();
}

sqlite3_stmt* Database::prepared(std::string_view sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return known->second.get();
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v3(handle(), sql.data(), int(sql.size()), SQLITE_PREPARE_PERSISTENT, &statement,
                           nullptr)
        != SQLITE_OK)
        fail();
    m_statements.try_emplace(std::string(sql), statement, sqlite3_finalize);
    return statement;
}

std::int64_t Database::number(std::string_view sql)
{
    Statement statement = query(sql);
    return statement.next() ? statement.integer(0) : 0;
}

void Database::runScript(const char* sql)
{
    if (sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        fail();
}

std::int64_t Database::lastRowId() const
{
    return sqlite3_last_insert_rowid(handle());
}

const volatile std::uint32_t* Database::mapLogHead()
{
    // A read has SQLite map the index, which then stays where it is until this connection closes.
    if (number("SELECT journal_mode = 'wal' FROM pragma_journal_mode, (SELECT count(*) FROM sqlite_schema)")
        == 0)
        return nullptr;
    constexpr int regionBytes = 32768;
    sqlite3_file* file = nullptr;
    volatile void* region = nullptr;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (file->pMethods->xShmMap(file, 0, regionBytes, 0, &region) != SQLITE_OK)
        return nullptr;
    return static_cast<const volatile std::uint32_t*>(region);
}

bool Database::mayHaveChanged()
{
    if (m_logHead == nullptr && (m_logHead = mapLogHead()) == nullptr)
        return true;
    LogHead head;
    std::copy_n(m_logHead, head.size(), head.begin());
    return std::exchange(m_seenLogHead, head) != head;
}

std::int64_t Database::changedRows() const
{
    return sqlite3_changes64(handle());
}

Error Database::damage(std::string detail) const
{
    return {"store_damaged", Text::tr("%1 is damaged and was left as it is.").arg(m_path),
            Text::tr("Restore it from a backup, or move it elsewhere to start with an empty one."),
            std::move(detail)};
}

void Database::fail() const
{
    std::string detail = sqlite3_errmsg(handle());
    const bool lacksRoom = sqlite3_extended_errcode(handle()) == SQLITE_IOERR_SHMSIZE;
    switch (lacksRoom ? SQLITE_FULL : sqlite3_errcode(handle())) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
        throw Failure(damage(std::move(detail)));
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        throw Failure({"store_busy", Text::tr("Another program keeps %1 locked.").arg(m_path),
                       Text::tr("Close that program and try again."), std::move(detail)});
    case SQLITE_FULL:
        throw Failure({"disk_full", Text::tr("The disk that holds %1 is full.").arg(m_path),
                       Text::tr("Free some space, or delete old activity with “aik audit prune”."),
                       std::move(detail)});
    default:
        throw Failure({"store_unwritable", Text::tr("%1 cannot be read or written.").arg(m_path),
                       Text::tr("Check the file's permissions and the free space on its disk."),
                       std::move(detail)});
    }
}

Transaction::Transaction(Database& database, Purpose purpose)
    : m_database(database)
{
    m_database.run(purpose == Purpose::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    if (sqlite3_get_autocommit(m_database.handle()) == 0)
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.run("COMMIT");
}

} // namespace aik
