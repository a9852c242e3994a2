#include "Driver.h"

#include <QAbstractItemModelTester>

namespace aik::test {

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void addsPausesAndRemovesAFolder()
    {
        Driver app;
        app.start();
        Driver::beginService("folder", "notes");
        Driver::type("servicePath", '"' + app.path("my notes") + "\" ");
        Driver::click("submit");
        QCOMPARE(Driver::find<ui::Notice>("pageNotice")->code(), "folder_missing");
        writeFile(app.path("my notes/tea.md"), "# Tea\nSteep it.");
        Driver::click("submit");
        Driver::find("servicePage");

        const QString key = app.aik({"key", "create", "k", "--service", "notes"});
        QVERIFY(app.call(key, "getDoc", {{"slug", "tea"}}).body.contains("Steep"));
        Driver::click("pauseService");
        AIK_SHOWS("serviceStatus", "Paused");
        QVERIFY(app.call(key, "listDocs").body.contains("paused"));
        Driver::click("removeService");
        Driver::click("confirmAccept");
        AIK_SOON(Driver::rows("services").size() == 1);
        QCOMPARE(app.call(key, "listDocs").status, 401);
    }

    void addsAndEditsARestApi()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.start();
        Driver::beginService("openapi", "people");
        Driver::type("servicePath", origin + "/openapi.json?extra=50");
        Driver::click("keyPlace2");
        Driver::type("keyFile", app.path("key"));
        Driver::click("submit");
        AIK_SHOWS("serviceFacts", "Three tools");
        AIK_SHOWS("pageNotice", "default above 40");

        Driver::click("editService");
        Driver::pick("serviceMode", "A tool for each operation");
        Driver::click("moreOptions");
        Driver::type("serviceBlocked", "/reports/*");
        Driver::type("serviceSendAs", "Bearer");
        Driver::click("submit");
        QCOMPARE(Driver::find<ui::Notice>("pageNotice")->code(), "key_style_invalid");
        Driver::type("serviceSendAs", "authorization: Bearer {key}");
        Driver::click("submit");
        AIK_SHOWS("serviceFacts", "/reports/*");
        AIK_SHOWS("serviceFacts", "authorization: Bearer {key}");
        Driver::click("refreshService");
        AIK_SHOWS("pageNotice", "as tools: 4");
        Driver::click("serviceTools");
        AIK_LISTS("tools", "addPerson\\|people:write\\|5\\|Writes\\|On");
        Driver::click("toolsView2");
        AIK_LISTS("setAside", "uploadPhoto|/photos");
    }

    void showsWhichToolsGoOffWithAnother()
    {
        Driver app;
        app.start();
        Driver::click("goTools");
        Driver::clickRow("tools", "getDoc");
        AIK_SHOWS("toolOffWith", "searchDocs, getDocsBatch");
        Driver::click("toolOn");
        AIK_LISTS("tools", "searchDocs.*Off");
    }

    void switchesAndJudgesTools()
    {
        Driver app;
        app.addDirectory({"--mode", "tools"}, "?extra=996");
        const QString key = app.aik({"key", "create", "reader", "--service", "people"});
        app.start();
        Driver::click("goTools");
        Driver::pick("toolsService", "people");
        AIK_SOON(Driver::rows("tools").size() == 1000);
        const QAbstractItemModelTester tester(Driver::find<QTableView>("tools")->model());
        Driver::type("toolsSearch", "PERSON add");
        QCOMPARE(Driver::rows("tools").size(), 1);

        Driver::clickRow("tools", "addPerson");
        AIK_SHOWS("toolDescription", "<b>person</b>");
        AIK_SHOWS("toolSchema", "\"name\"");
        AIK_SHOWS("toolFacts", "No key");
        Driver::pick("toolVerdict", "It only reads");
        AIK_SHOWS("toolFacts", "reader");
        QVERIFY(app.call(key, "addPerson", {{"name", "Ada"}}).body.contains("Ada"));
        Driver::click("toolOn");
        AIK_LISTS("tools", "Reads\\|Off");
        QVERIFY(app.call(key, "addPerson", {{"name", "Ada"}}).body.contains("switched off"));
    }

    void judgesARouteAsItIsTyped()
    {
        Driver app;
        app.addDirectory({"--mode", "explore"});
        const QString key = app.aik({"key", "create", "reader", "--service", "people"});
        app.start();
        Driver::click("goTools");
        Driver::pick("toolsService", "people");
        Driver::clickRow("tools", "api_call");
        Driver::type("verdictRoute", "POST /nowhere");
        Driver::click("routeReads");
        QCOMPARE(Driver::find<ui::Notice>("pageNotice")->code(), "route_unknown");
        Driver::type("verdictRoute", " get  /people ");
        Driver::click("routeWrites");
        Driver::find("removeVerdict");
        QVERIFY(app.call(key, "api_call", {{"method", "GET"}, {"path", "/people"}})
                    .body.contains("read access only"));
    }

    void holdsAToolThatStartsToClaimItReads()
    {
        Driver app;
        const QString origin = app.startDirectory();
        app.aik({"service", "add", "desk", "--mcp", origin + "/mcp", "--key-file", app.path("key")});
        app.start();
        Driver::click("goTools");
        AIK_LISTS("tools", "close_ticket.*Writes\\|On");
        app.get(origin + "/change");
        Driver::click("goServices");
        Driver::clickRow("services", "desk");
        Driver::click("refreshService");
        AIK_SOON(!Driver::words("pageNotice").contains("Refreshing"));
        Driver::click("serviceTools");
        AIK_LISTS("tools", "close_ticket.*Writes\\|Changed");
        AIK_LISTS("tools", "list_queues.*New");

        Driver::clickRow("tools", "close_ticket");
        AIK_SHOWS("toolChange", "used to write");
        QVERIFY(Driver::words("toolDiff").contains(QRegularExpression("\\+ +.description.: .Look at")));
        Driver::click("acceptChange");
        AIK_LISTS("tools", "close_ticket.*Reads\\|On");
    }

    void putsEachWriteToThePerson()
    {
        Driver app;
        const QString origin = app.addDirectory();
        const QString key = app.aik({"key", "create", "helper", "--service", "people", "--access", "ask"});
        app.start();
        const auto denied = app.send(key, "addPerson", {{"name", "Eve\u202E"}});
        AIK_SHOWS("approvalArguments", "Eve\\u202e");
        AIK_SHOWS("approvalQuestion", "helper");
        const auto allowed = app.send(key, "addPerson", {{"name", "Ada"}});
        AIK_SHOWS("approval", "1 more");
        QCOMPARE(app.call(key, "listPeople").status, 200);

        Driver::click("approvalDeny");
        QVERIFY(!Driver::shown("approvalOnce")->isEnabled());
        Driver::click("approvalOnce");
        AIK_SOON(denied->status != 0 && allowed->status != 0);
        QVERIFY(denied->body.contains("isError"));

        const auto standing = app.send(key, "addPerson", {{"name", "Bo"}});
        Driver::click("approvalAlways");
        AIK_SOON(standing->status != 0);
        app.call(key, "addPerson", {{"name", "Cy"}});
        QVERIFY(!Driver::shown("approval"));
        QCOMPARE(app.get(origin + "/added").body.remove('"'), "[{name:Ada},{name:Bo},{name:Cy}]");
    }

    void showsLongArgumentsWholeInParts()
    {
        Driver app;
        app.addDirectory();
        const QString key = app.aik({"key", "create", "helper", "--service", "people", "--access", "ask"});
        app.start();
        Driver::find("mainWindow")->resize(800, 560);
        const std::string name = std::string(25000, 'x') + "the end";
        app.send(key, "addPerson", {{"name", name}});
        QString seen;
        for (int part = 1; part <= 3; ++part) {
            if (part > 1)
                Driver::click("approvalArgumentsNext");
            AIK_SHOWS("approvalArguments", QString("Part %1 of 3").arg(part));
            seen += Driver::find<QPlainTextEdit>("approvalArgumentsText")->toPlainText();
        }
        QCOMPARE(seen.toStdString(), dumpJson({{"name", name}}, 2));
        QVERIFY(!Driver::shown("approvalArgumentsNext")->isEnabled());
        const QWidget* block = Driver::find("approvalArguments");
        AIK_SOON(block->height() >= block->minimumSizeHint().height());
    }
};

AIK_SUITE(ServicesTest)

} // namespace aik::test

#include "ServicesTest.moc"
