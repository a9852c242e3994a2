#include "Driver.h"

#include <QTcpServer>

namespace aik::test {

/// The Connect page and the doctor, on a computer without a keychain.
class ConnectTest : public QObject {
    Q_OBJECT

    static QString cursorFile() { return QDir::homePath() + "/.cursor/mcp.json"; }

    static QString cursorConfig()
    {
        QFile file(cursorFile());
        return file.open(QFile::ReadOnly) ? file.readAll() : QString();
    }

    static QString keyIn(const QString& text)
    {
        return QRegularExpression("aik_local_\\w+").match(text).captured();
    }

private slots:
    void init()
    {
        QVERIFY2(qEnvironmentVariableIsSet("AIK_TESTS_DIR"), "This writes to HOME: run it in the sandbox.");
        writeFile(cursorFile(), "{} // mine\n");
    }

    void previewsConnectsTurnsGreenRepairsAndDisconnects()
    {
        Driver app;
        app.start();
        Driver::click("goConnect");
        AIK_SHOWS("app_cursor", "Installed on this computer");
        AIK_SHOWS("app_zed", "Not found");
        Driver::click("app_cursorAction");
        QVERIFY(
            Driver::find<QPlainTextEdit>("differenceText")->toPlainText().contains("+     \"manual\": {"));
        QCOMPARE(cursorConfig(), "{} // mine\n");
        Driver::click("access2");
        Driver::click("connect");
        AIK_SHOWS("appStatus", "Waiting");
        QCOMPARE(app.backend().settings().grants.back().permissions.access, Access::Full);
        QCOMPARE(app.call(keyIn(cursorConfig()), "listDocs").status, 200);
        AIK_SHOWS("appStatus", "Last call");

        Driver::click("goConnect");
        writeFile(cursorFile(), "{\"preferences\":{}}");
        AIK_SHOWS("app_cursor", "Needs repair");
        Driver::click("app_cursorAction");
        AIK_SHOWS("app_cursor", "Waiting");
        const QString key = keyIn(cursorConfig());

        Driver::click("app_cursorAction");
        Driver::click("disconnect");
        Driver::click("confirmAccept");
        AIK_SHOWS("appStatus", "Not set up");
        QCOMPARE(cursorConfig(), "{\"preferences\":{}}");
        QCOMPARE(app.call(key, "listDocs").status, 401);
    }

    void previewMarksOnlyWhatIsNew()
    {
        writeFile(cursorFile(), "{\"mcpServers\": {\"other\": {\"command\": \"theirs\"}}}");
        Driver app;
        app.start();
        Driver::click("goConnect");
        Driver::click("app_cursorAction");
        const QString preview = Driver::find<QPlainTextEdit>("differenceText")->toPlainText();
        QVERIFY2(preview.startsWith("  {\n    \"mcpServers\": {\n+     \"manual\": {"), qPrintable(preview));
        QVERIFY2(preview.endsWith("+     }\n    }\n  }"), qPrintable(preview));
    }

    void examplesAreMaskedAndShownOnce()
    {
        Driver app;
        app.start();
        Driver::click("goConnect");
        Driver::click("app_genericAction");
        Driver::click("showExamples");
        AIK_SHOWS("onlyOnce", "no keychain");
        Driver::click("example3");
        Driver::click("snippetCopy");
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.startsWith("curl http://127.0.0.1:"));
        QVERIFY(!Driver::find<QPlainTextEdit>("snippetText")->toPlainText().contains(keyIn(copied)));
        QCOMPARE(app.call(keyIn(copied), "listDocs").status, 200);
    }

    void asksBeforeReplacingAndLeavesABrokenFileAlone()
    {
        writeFile(cursorFile(), "{\n,}");
        Driver app;
        app.start();
        Driver::click("goConnect");
        Driver::click("app_cursorAction");
        AIK_SHOWS("fileNotice", "line 2, column 1");
        QVERIFY(!Driver::shown("connect"));
        writeFile(cursorFile(), "{\"mcpServers\":{\"manual\":{\"command\":\"theirs\"}}}");
        Driver::click("connect");
        Driver::click("confirmCancel");
        QVERIFY(cursorConfig().contains("theirs"));
        Driver::click("connect");
        Driver::click("confirmAccept");
        AIK_SHOWS("appStatus", "Waiting");
        QVERIFY(!cursorConfig().contains("theirs"));
    }

    void aNewPortAndANewKeyReachTheApp()
    {
        Driver app;
        app.aik({"connect", "cursor", "--service", "manual"});
        app.start();
        const quint16 port = freePort();
        Driver::click("goSettings");
        Driver::find<QSpinBox>("port")->setValue(port);
        Driver::click("applyPort");
        Driver::click("pageNoticeAction");
        AIK_SHOWS("pageNotice", "Updated: Cursor");
        QVERIFY(cursorConfig().contains(toQString(endpointUrl(port))));

        Driver::click("goKeys");
        Driver::clickRow("accessKeys", "cursor-manual");
        Driver::click("rotateKey");
        Driver::click("confirmAccept");
        const QString key = Driver::find<QLineEdit>("issuedKeyText")->text();
        QCOMPARE(keyIn(cursorConfig()), key);
    }

    void theDoctorNamesTheFirstBrokenLinkAndItsButtonsMendThem()
    {
        Driver app;
        app.aik({"connect", "cursor", "--service", "manual"});
        writeFile(cursorFile(), "{}");
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, app.port()));
        app.aik({"config", "set", "paused", "true"});
        app.start();
        Driver::click("runDoctor");
        for (const char* code : {"entry_missing", "port_in_use", "paused"}) {
            AIK_SOON(Driver::find<ui::Notice>("doctorFinding")->code() == code);
            Driver::click("doctorFindingAction");
        }
        AIK_SHOWS("doctorFinding", "has not called yet");
        QVERIFY(cursorConfig().contains(toQString(endpointUrl(app.backend().settings().preferences.port))));
        QCOMPARE(app.call(keyIn(cursorConfig()), "listDocs").status, 200);
        Driver::click("runDoctor");
        AIK_SHOWS("doctorFinding", "Nothing is broken");
        Driver::click("link-tools");
        AIK_SHOWS("doctorFinding", "Tools listed: 12");
        Driver::click("copyReport");
        AIK_SOON(QApplication::clipboard()->text().contains("ok | port"));
    }
};

AIK_SUITE(ConnectTest)

} // namespace aik::test

#include "ConnectTest.moc"
