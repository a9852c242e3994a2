// It needs a keyring.
#include "Driver.h"
#include "clients/ConfigFile.h"

namespace aik::test {

class MoveKeyTest : public QObject {
    Q_OBJECT

private slots:
    void testsAsksMovesAndDeletesTheBackup()
    {
        QVERIFY2(qEnvironmentVariableIsSet("AIK_TESTS_DIR"), "This writes to HOME: run it in the sandbox.");
        QProcess upstream;
        upstream.setWorkingDirectory(qEnvironmentVariable("AIK_TESTS_DIR"));
        upstream.start(
            qEnvironmentVariable("AIK_NODE"),
            {"--input-type=module", "-e",
             "import { startUpstream } from './standins/mcp-upstream.mjs';"
             "const { url, key } = await startUpstream('legacy');"
             "console.log(JSON.stringify({ url, headers: { Authorization: 'Bearer ' + key } }));"});
        AIK_SOON(upstream.canReadLine());
        const QString file = QDir::homePath() + "/.cursor/mcp.json";
        writeFile(file, "{\"mcpServers\":{\"crm\":" + upstream.readLine() + "}}");

        Driver app;
        app.start();
        Driver::click("goConnect");
        Driver::click("plain_cursor_crmAction");
        Driver::click("submit");
        AIK_SHOWS("moveOutcome", "save, hold_write");
        Driver::click("access1");
        AIK_SHOWS("moveOutcome", "keeps all of its tools");
        Driver::click("submit");
        AIK_SHOWS("backupNotice", "still holds the key");
        QCOMPARE(ConfigFile::backupsOf(file).size(), 1);
        Driver::click("backupNoticeAction");
        AIK_SHOWS("backupNotice", "deleted");
        QCOMPARE(ConfigFile::backupsOf(file).size(), 0);
        QCOMPARE(app.backend().settings().grants.back().permissions.access, Access::Ask);

        Driver::click("submit");
        Driver::pick("connectService", "crm");
        AIK_SHOWS("app_cursor", "Waiting");
        QVERIFY(!Driver::shown("plain_cursor_crm"));
        upstream.kill();
        upstream.waitForFinished();
    }
};

AIK_SUITE(MoveKeyTest)

} // namespace aik::test

#include "MoveKeyTest.moc"
