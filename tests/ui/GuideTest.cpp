#include "Driver.h"
#include "clients/LoginItem.h"

#include <QtWidgets>

namespace aik::test {

/// The first run. It needs a keyring.
class GuideTest : public QObject {
    Q_OBJECT

    static QString cursorFile() { return QDir::homePath() + "/.cursor/mcp.json"; }

    static QString contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QFile::ReadOnly) ? file.readAll() : QString();
    }

    static QString keyOfCursor()
    {
        return QRegularExpression("aik_local_\\w+").match(contentOf(cursorFile())).captured();
    }

    static void paste(const QString& name, const QString& text)
    {
        QWidget* field = Driver::find(name);
        QApplication::clipboard()->setText(text);
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keySequence(field, QKeySequence::Paste);
    }

    static void drop(QWidget* window, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({4, 4}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({4, 4}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window, &enter);
        QCoreApplication::sendEvent(window, &release);
    }

    static void checkPlainWords(const QString& step)
    {
        static const QRegularExpression jargon(R"(\b(JSON|MCP|port|HTTP|stdio|bearer|token|localhost)\b)",
                                               QRegularExpression::CaseInsensitiveOption);
        Driver::find(step);
        QString words = Driver::words(step) + '|' + Driver::words("sidebar");
        words += jargon.match(words).hasMatch() ? " → jargon" : "";
        QVERIFY2(!words.endsWith("jargon"), qPrintable(words));
        for (const QWidget* control : Driver::shown(step)->findChildren<QWidget*>()) {
            if (control->isVisible()
                && (control->inherits("QAbstractButton") || control->inherits("QLineEdit")))
                QVERIFY2(!control->accessibleName().isEmpty(), qPrintable(control->objectName()));
        }
    }

private slots:
    void init()
    {
        QVERIFY2(qEnvironmentVariableIsSet("AIK_TESTS_DIR"), "This writes to HOME: run it in the sandbox.");
        writeFile(cursorFile(), "{}\n");
    }

    void leadsFromOnePasteToTheFirstCall()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        checkPlainWords("sourceStep");
        paste("guidePasteText", "{\r\n  \"mcpServers\": {\"Tickets\": {\"url\": \"" + origin
                                    + "/mcp\", \"headers\": {\"Authorization\": \"Bearer " + directoryKey
                                    + "\"}}}}\r\n");
        AIK_SHOWS("guideHost", "127.0.0.1");
        Driver::click("submit");
        AIK_SHOWS("guideTools", "may not use: 1|close_ticket");
        AIK_SHOWS("accessStep", "company behind your AI app");
        checkPlainWords("accessStep");
        Driver::click("access1");
        AIK_SHOWS("guideTools", "must ask you for: 1");
        Driver::click("submit");
        QVERIFY(Driver::find<QAbstractButton>("guideApp_cursor")->isChecked());
        checkPlainWords("appStep");
        Driver::click("submit");
        AIK_SHOWS("guideState", "Waiting for Cursor");
        checkPlainWords("firstCallStep");

        QVERIFY(LoginItem::current(app.path("profile")).isOn());
        QVERIFY(!contentOf(cursorFile()).contains(directoryKey));
        QCOMPARE(app.backend().service("tickets")->keys.at(0).location.kind, KeyLocation::Kind::Keychain);
        QCOMPARE(app.backend().settings().grants.back().permissions.access, Access::Ask);
        app.call(keyOfCursor(), "no_such_tool");
        AIK_SHOWS("guideState", "did not work");
        QCOMPARE(app.call(keyOfCursor(), "find_ticket").status, 200);
        AIK_SHOWS("guideState", "It works: Cursor has just used tickets");
        Driver::click("submit");
        Driver::find("healthPage");
        AIK_SOON(!Driver::shown("guideOffer"));
        AIK_SHOWS("sidebar", QString::number(app.port()));
    }

    void namesTheHostAndKeepsNothingOfAFailedTest()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        Driver::click("submit");
        QCOMPARE(Driver::find<ui::Notice>("pageNotice")->code(), "key_empty");
        paste("guidePasteText", " cak_0123456789abcdef\n");
        AIK_SHOWS("guideRecognised", "B1");
        AIK_SHOWS("guideHost", "api.churchapps.org");
        Driver::type("guideAddress", origin);
        QVERIFY(Driver::words("guideHost").contains("127.0.0.1"));
        Driver::click("submit");
        AIK_SOON(Driver::find<ui::Notice>("pageNotice")->code() == "key_rejected");
        QVERIFY(!app.aik({"service", "list"}).contains("b1"));
    }

    void namesTheServiceAfterAKeyThatIsTypedLater()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        paste("guidePasteText", origin + "/mcp");
        paste("guideKeyText", "cak_looks_like_a_key_of_b1");
        Driver::click("submit");
        Driver::find("accessStep");
        QVERIFY(app.backend().service("b1") != nullptr);
    }

    void sendsTheKeyAsTheInstructionsSay()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        paste("guidePasteText", "claude mcp add x " + origin + "/mcp -H 'x-ai-key: " + directoryKey + "'");
        Driver::click("submit");
        // This server wants a bearer token, so it would have taken one.
        AIK_SOON(Driver::find<ui::Notice>("pageNotice")->code() == "key_rejected");
    }

    void isSkippedAndResumedAfterARestart()
    {
        Driver app;
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        Driver::click("guideManual");
        Driver::find("accessStep");
        Driver::click("skipGuide");
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        Driver::click("guideOfferAction");
        AIK_SHOWS("guideTools", "searchDocs");
        Driver::click("submit");
        Driver::find("guideApp_cursor");
        Driver::click("submit");
        Driver::find("firstCallStep");
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        Driver::click("guideOfferAction");
        app.call(keyOfCursor(), "listDocs");
        AIK_SHOWS("guideState", "It works");
    }

    void keepsOutOfAProfileInUse()
    {
        Driver app;
        app.aik({"key", "create", "k", "--service", "manual"});
        app.start(ui::Desktop::Start::WithWindow, Driver::Guide::Due);
        AIK_SHOWS("keychainRow", "Ready");
        QVERIFY(!Driver::shown("sourceStep") && !Driver::shown("guideOffer"));
    }

    void takesADroppedFolderOrDescription()
    {
        Driver app;
        const QString origin = app.startDirectory();
        writeFile(app.path("Thé notes/tea.md"), "# Tea");
        writeFile(app.path("api.json"), app.get(origin + "/openapi.json").body.toUtf8());
        app.start();
        drop(app.desktop().window(), app.path("Thé notes"));
        AIK_SHOWS("guideRecognised", "Thé notes");
        Driver::click("submit");
        AIK_SHOWS("accessStep", "the-notes");

        drop(app.desktop().window(), app.path("api.json"));
        AIK_SHOWS("guideHost", "127.0.0.1");
        paste("guideKeyText", directoryKey);
        Driver::click("submit");
        AIK_SHOWS("guideTools", "listPeople");
    }
};

AIK_SUITE(GuideTest)

} // namespace aik::test

#include "GuideTest.moc"
