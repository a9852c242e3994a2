#include "Driver.h"
#include "support/RandomJson.h"
#include "ui/models/AuditModel.h"
#include "ui/models/JsonText.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/CodeBlock.h"

#include <QAbstractItemModelTester>

namespace aik::test {

class ActivityTest : public QObject {
    Q_OBJECT

private slots:
    void showsFiltersFreezesExportsAndPrunes()
    {
        Driver app;
        const QString key = app.aik({"key", "create", "reader", "--service", "manual"});
        app.start();
        Driver::click("goActivity");
        const QAbstractItemModelTester tester(Driver::find<QTableView>("activity")->model());
        app.call(key, "searchDocs", {{"query", "<i>teapot</i>"}});
        AIK_LISTS("activity", "reader\\|searchDocs\\|manual\\|OK");
        Driver::clickRow("activity", "searchDocs");
        AIK_SHOWS("eventArguments", "<i>teapot</i>");

        Driver::click("pauseFeed");
        const QSignalSpy traffic(&app.backend(), &ui::Backend::trafficChanged);
        app.call(key, "getDoc", {{"slug", "no-such-page"}});
        AIK_SOON(!traffic.isEmpty());
        QTest::qWait(100);
        QVERIFY(Driver::rows("activity").filter("getDoc").isEmpty());
        Driver::click("pauseFeed");
        AIK_LISTS("activity", "getDoc.*Failed");

        Driver::type("activitySearch", "teapot");
        AIK_SOON(Driver::rows("activity").size() == 1);
        Driver::click("showFilters");
        Driver::pick("filterOutcome", "Failed");
        AIK_SHOWS("emptyTitle", "Nothing matches");
        Driver::click("emptyAction");
        Driver::type("filterAction", "admin.key");
        AIK_SOON(Driver::rows("activity").size() == 1);
        AIK_LISTS("activity", "You\\|admin.key.create");
        Driver::type("filterAction", {});
        Driver::pick("filterKey", "reader");
        AIK_SOON(Driver::rows("activity").size() == 2);

        Driver::click("exportActivity");
        Driver::type("exportPath", app.path("out.csv"));
        Driver::click("exportFormat1");
        Driver::click("submit");
        AIK_SHOWS("pageNotice", "exported: 2");
        QFile exported(app.path("out.jsonl"));
        QVERIFY(exported.open(QIODevice::ReadOnly));
        QVERIFY(exported.readLine().contains("teapot"));
        Driver::click("submit");

        Driver::click("pruneActivity");
        Driver::find<QDateEdit>("pruneBefore")->setDate(QDate::currentDate().addDays(1));
        Driver::click("submit");
        Driver::click("confirmAccept");
        AIK_SHOWS("pageNotice", "deleted: 4");
        Driver::click("submit");
        Driver::click("emptyAction");
        AIK_LISTS("activity", "prune");
        QCOMPARE(Driver::rows("activity").size(), 1);
    }

    void theModelStaysOrderedAndBounded()
    {
        ui::AuditModel model(nullptr);
        const QAbstractItemModelTester tester(&model);
        const auto rows = [](int newest, int oldest, Outcome outcome) {
            std::vector<AuditRow> made;
            for (int id = newest; id >= oldest; --id)
                made.push_back({.id = id, .outcome = outcome});
            return made;
        };
        model.reset(rows(20, 11, Outcome::Unknown));
        model.renew(rows(25, 16, Outcome::Ok), 15);
        model.appendOlder(rows(10, 1, Outcome::Ok));
        QCOMPARE(model.rowCount(), 25);
        QCOMPARE(model.find("16")->outcome, Outcome::Ok);
        QCOMPARE(model.find("15")->outcome, Outcome::Unknown);

        model.renew(rows(26, 25, Outcome::Ok), 22);
        QVERIFY(!model.find("24") && model.find("22"));
        model.renew(rows(6000, 27, Outcome::Ok), 26);
        QCOMPARE(model.rowCount(), ui::AuditModel::capacity);
        QVERIFY(std::ranges::is_sorted(model.rows(), std::greater(), &AuditRow::id));
    }

    void indentingChangesNoValue()
    {
        QCOMPARE(ui::indentedJson("{\"b\":1.10,\"a\":[],\"c\":[\"x, y\"]}"),
                 "{\n  \"b\": 1.10,\n  \"a\": [],\n  \"c\": [\n    \"x, y\"\n  ]\n}");
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            const Json value = randomJson(random);
            const Result<Json> read = parseJson(ui::indentedJson(dumpJson(value)).toStdString());
            QVERIFY(read && *read == value);
        }
    }

    void aCopiedSecretIsWithdrawnButNotWhatFollowsIt()
    {
        using namespace std::chrono_literals;
        QClipboard* clipboard = QApplication::clipboard();
        ui::CodeBlock block("snippet", "Snippet");
        block.setText("key=hunter2", Secret("hunter2"));
        block.show();
        QVERIFY(!Driver::words("snippet").contains("hunter2"));
        Driver::click("snippetCopy");
        QCOMPARE(clipboard->text(), "key=hunter2");
        QVERIFY(clipboard->mimeData()->formats().size() > 1);

        ui::copySecret("hunter2", 20ms);
        AIK_SOON(clipboard->text().isEmpty());
        ui::copySecret("hunter2", 20ms);
        ui::copyText("shopping list");
        QTest::qWait(80);
        QCOMPARE(clipboard->text(), "shopping list");
    }
};

AIK_SUITE(ActivityTest)

} // namespace aik::test

#include "ActivityTest.moc"
