#pragma once

#include "base/Result.h"
#include "base/Time.h"

#include <QString>

#include <array>
#include <concepts>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace aik {

class Database;

/// One run of a prepared statement. Parameters are bound in order. Throws Failure.
class Statement {
public:
    Statement(const Database& database, sqlite3_stmt* prepared);
    ~Statement();
    Statement(Statement&& other) noexcept;
    Q_DISABLE_COPY(Statement)

    void bind(std::int64_t value);
    void bind(std::string_view value);
    void bind(Timestamp value) { bind(value.time_since_epoch().count()); }
    void bind(std::nullopt_t);
    template <typename T>
    void bind(const std::optional<T>& value)
    {
        value ? bind(*value) : bind(std::nullopt);
    }

    /// Binds and runs at once, so that no text has to be copied.
    template <typename... Values>
    void runWith(const Values&... values) &&
    {
        m_copiesText = false;
        (bind(values), ...);
        next();
    }

    /// Moves to the next row; false when there is none.
    bool next();

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    /// Valid until the next row.
    std::string_view view(int column) const;
    std::string text(int column) const { return std::string(view(column)); }
    Timestamp time(int column) const { return Timestamp(std::chrono::milliseconds(integer(column))); }
    std::optional<Timestamp> optionalTime(int column) const;

private:
    const Database& m_database;
    sqlite3_stmt* m_prepared;
    int m_bound = 0;
    bool m_copiesText = true;
};

/// One SQLite connection, for one thread at a time. Throws Failure, with the codes `store_damaged`,
/// `store_newer`, `store_busy`, `disk_full` and `store_unwritable`.
class Database {
public:
    /// What a file of ours holds. `migrations[n]` is the SQL that takes format n to n + 1.
    struct Format {
        std::int32_t applicationId;
        std::span<const char* const> migrations;
        bool survivesPowerLoss; ///< Otherwise a commit survives a crash of the program only.
    };

    /// Opens an owner-only file, or creates it, and migrates it. A file that is foreign, damaged or of a
    /// newer format is left untouched.
    Database(const QString& path, const Format& format);
    /// A private database in memory.
    Database();
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Statements are prepared once for each `sql`, so one `sql` cannot run inside its own loop.
    template <typename... Values>
    Statement query(std::string_view sql, const Values&... values)
    {
        Statement statement(*this, prepared(sql));
        (statement.bind(values), ...);
        return statement;
    }

    /// Gives the number of rows changed.
    template <typename... Values>
    std::int64_t run(std::string_view sql, const Values&... values)
    {
        query(sql).runWith(values...);
        return changedRows();
    }

    /// The first column of the first row.
    std::int64_t number(std::string_view sql);
    void runScript(const char* sql);
    std::int64_t lastRowId() const;

    /// Whether any connection may have committed since the last call. Unlike `PRAGMA data_version` it makes
    /// no system call, so it can be asked on every request.
    bool mayHaveChanged();

    sqlite3* handle() const { return m_connection.get(); }

    [[noreturn]] void fail() const;
    Error damage(std::string detail) const;

private:
    void open(const char* name);
    void runWhenFree(const char* sql);
    void migrate(const Format& format);
    std::int64_t checkedVersion(const Format& format);
    sqlite3_stmt* prepared(std::string_view sql);
    std::int64_t changedRows() const;

    /// The head of the write-ahead log's index, in memory that all connections share. Its layout is part
    /// of SQLite's file format, and each commit changes it.
    using LogHead = std::array<std::uint32_t, 12>;
    const volatile std::uint32_t* mapLogHead();

    QString m_path;
    const volatile std::uint32_t* m_logHead = nullptr;
    LogHead m_seenLogHead{};
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>> m_statements;
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Purpose { Read, Write };

    explicit Transaction(Database& database, Purpose purpose = Purpose::Write);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database& m_database;
};

} // namespace aik
