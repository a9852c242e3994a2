// It needs a keyring.
#include "Driver.h"

namespace aik::test {

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void createsShowsRotatesAndRevokesAnAccessKey()
    {
        Driver app;
        app.start();
        AIK_SHOWS("keychainRow", "Ready");
        Driver::click("goKeys");
        Driver::click("newKey");
        Driver::click("submit");
        QCOMPARE(Driver::find<ui::Notice>("pageNotice")->code(), "name_invalid");
        Driver::type("keyLabel", "editor");
        Driver::clickRow("keyTools", "getDoc");
        Driver::click("submit");
        const QString key = Driver::find<QLineEdit>("issuedKeyText")->text();
        QCOMPARE(Driver::find<QLineEdit>("issuedKeyText")->echoMode(), QLineEdit::Password);
        QVERIFY(!Driver::shown("onlyOnce"));
        QVERIFY(app.call(key, "listDocs").body.contains("slug"));
        QVERIFY(app.call(key, "getDoc", {{"slug", "desktop"}}).body.contains("switched off"));

        Driver::click("submit");
        AIK_LISTS("accessKeys", "editor\\|manual\\|Today.*\\|2\\|Active");
        Driver::clickRow("accessKeys", "editor");
        Driver::click("showKey");
        Driver::click("issuedKeyCopy");
        QCOMPARE(QApplication::clipboard()->text(), key);

        Driver::click("rotateKey");
        Driver::click("confirmAccept");
        AIK_SOON(Driver::find<QLineEdit>("issuedKeyText")->text() != key);
        const QString rotated = Driver::find<QLineEdit>("issuedKeyText")->text();
        QCOMPARE(app.call(key, "listDocs").status, 401);

        Driver::click("revokeKey");
        Driver::click("confirmCancel");
        QCOMPARE(app.call(rotated, "listDocs").status, 200);
        Driver::click("revokeKey");
        Driver::click("confirmAccept");
        AIK_SHOWS("keyStatus", "Revoked");
        QCOMPARE(app.call(rotated, "listDocs").status, 401);
    }

    void changesWhatAKeyMayDo()
    {
        Driver app;
        app.addDirectory();
        const QString key = app.aik({"key", "create", "bot", "--service", "people"});
        app.start();
        Driver::click("goKeys");
        Driver::clickRow("accessKeys", "bot");
        Driver::click("editPermissions");
        Driver::click("access_full");
        Driver::pick("expiry", "In 7 days");
        Driver::type("budget", "9");
        Driver::clickRow("scopes", "people:read");
        Driver::click("submit");
        AIK_SHOWS("keyPermissions", "9 a minute");
        AIK_SHOWS("keyStatus", "Ends soon");
        QVERIFY(app.call(key, "listPeople").body.contains("lacks a scope"));
        QVERIFY(app.call(key, "addPerson", {{"name", "Ada"}}).body.contains("Ada"));
        QVERIFY(app.call(key, "addPerson", {{"name", "Ada"}}).body.contains("budget"));
    }

    void addsAServiceAndReplacesItsKeyOnlyWithOneThatWorks()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.start();
        Driver::beginService("mcp", "tickets");
        Driver::type("serviceAddress", origin + "/mcp");
        Driver::type("serviceKeyText", " Bearer " + directoryKey);
        Driver::click("submit");
        AIK_LISTS("serviceKeys", "default\\|tickets.*Working");

        Driver::clickRow("serviceKeys", "default");
        AIK_SHOWS("keyFacts", "cdef");
        Driver::click("rotateKey");
        Driver::type("serviceKeyText", "dir_wrong_0123456789abcd00");
        Driver::click("submit");
        AIK_SHOWS("pageNotice", "the old one stays");
        Driver::type("serviceKeyText", "dir_second_0123456789abc999");
        Driver::click("submit");
        AIK_SHOWS("keyFacts", "c999");

        Driver::click("removeKey");
        Driver::click("confirmAccept");
        AIK_SHOWS("servicePage", "No key");
    }
};

AIK_SUITE(KeysTest)

} // namespace aik::test

#include "KeysTest.moc"
