#include "store/Database.h"

#include "base/Limits.h"
#include "support/Suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace aik::test {

class DatabaseTest : public QObject {
    Q_OBJECT

    static constexpr const char* first = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')";
    static constexpr const char* second = "ALTER TABLE notes RENAME TO memos";

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("store.db"); }
    qint64 logSize() const { return QFileInfo(path() + "-wal").size(); }
    std::unique_ptr<Database> open(const std::vector<const char*>& migrations) const
    {
        return std::make_unique<Database>(path(), Database::Format{1, migrations, true});
    }
    void verifyUntouchedAndUpgradable() const
    {
        QCOMPARE(open({first})->number("SELECT count(*) FROM notes WHERE text = 'kept'"), 1);
        const auto upgraded = open({first, second});
        QCOMPARE(upgraded->number("PRAGMA user_version"), 2);
        QCOMPARE(upgraded->number("SELECT count(*) FROM memos"), 1);
        QCOMPARE(upgraded->number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        open({first});
    }

    void anUpgradeThatIsKilledLeavesTheOldFormat()
    {
        const char* endless = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 1e7) "
                              "INSERT INTO memos SELECT hex(randomblob(20)) FROM n";
        const pid_t child = fork();
        QVERIFY(child >= 0);
        if (child == 0)
            _exit(open({first, second, endless}) ? 0 : 1);
        const bool hasBegun = QTest::qWaitFor([this] { return logSize() > 1000000; }, 60000);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(hasBegun && WIFSIGNALED(status));
        verifyUntouchedAndUpgradable();
    }

    void anUpgradeThatFailsLeavesTheOldFormat()
    {
        QCOMPARE(codeOf(attempt([this] { open({first, second, "DROP TABLE absent"}); })), "store_damaged");
        verifyUntouchedAndUpgradable();
    }

    void inACopyReadersStillDoNotHoldUpAWriter()
    {
        open({first})->runScript("PRAGMA journal_mode = DELETE");
        const auto reader = open({first});
        Statement reading = reader->query("SELECT * FROM notes");
        QVERIFY(reading.next());
        QCOMPARE(codeOf(attempt([this] { open({first})->run("DELETE FROM notes"); })), "ok");
    }

    void noticesEachCommitOfAnotherConnection()
    {
        const auto watcher = open({first});
        const auto writer = open({first});
        // After each truncation the log has the same length again.
        for (int round = 0; round < 3; ++round) {
            watcher->mayHaveChanged();
            QVERIFY(!watcher->mayHaveChanged());
            writer->run("INSERT INTO notes VALUES ('in the log')");
            QVERIFY(watcher->mayHaveChanged());
            writer->runScript("PRAGMA wal_checkpoint(TRUNCATE)");
            watcher->mayHaveChanged();
            writer->runScript("INSERT INTO notes VALUES ('past the log'); PRAGMA wal_checkpoint(TRUNCATE)");
            QCOMPARE(logSize(), 0);
            QVERIFY(watcher->mayHaveChanged());
        }
    }

    void theLogShrinksAfterALargeChange()
    {
        const auto database = open({first});
        database->run("INSERT INTO notes VALUES (zeroblob(?))", std::int64_t(limits::openApiDocument));
        QVERIFY(logSize() > qint64(limits::openApiDocument));
        database->run("INSERT INTO notes VALUES ('small')");
        QVERIFY(logSize() <= qint64(8 * limits::mebibyte));
    }
};

AIK_SUITE(DatabaseTest)

} // namespace aik::test

#include "DatabaseTest.moc"
