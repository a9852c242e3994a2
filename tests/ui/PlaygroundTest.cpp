#include "Driver.h"
#include "ui/playground/ResultParts.h"
#include "ui/widgets/MarkdownView.h"

#include <QtWidgets>

namespace aik::test {

class PlaygroundTest : public QObject {
    Q_OBJECT

    static void openTool(const QString& service, const QString& tool)
    {
        Driver::click("goTools");
        Driver::pick("toolsService", service);
        Driver::clickRow("tools", tool);
        Driver::click("tryTool");
    }

private slots:
    void runsAToolFromItsFormOrItsJson()
    {
        Driver app;
        app.start();
        openTool("manual", "searchDocs");
        Driver::type("argument_query", "folder");
        Driver::type("argument_limit", "few");
        Driver::click("run");
        AIK_SHOWS("pageNotice", "limit must be a number");
        Driver::type("argument_limit", "1");
        Driver::click("argumentView1");
        AIK_SHOWS("rawArguments", "\"limit\": 1");
        Driver::type("rawArguments", R"({"query": "goal", "limit": 2})");
        Driver::click("argumentView0");
        QCOMPARE(Driver::find<QLineEdit>("argument_query")->text(), "goal");
        Driver::click("run");
        AIK_SHOWS("result", "Status 200");
        AIK_SHOWS("resultJson", "\"slug\"");
        QVERIFY(app.aik({"audit", "list", "--json"}).contains("goal"));
    }

    void repeatsAWriteOnceItsMaskedValueIsBackAndItIsConfirmed()
    {
        Driver app;
        const QString origin = app.addDirectory();
        app.start();
        app.aik({"call", "people", "addPerson", R"({"name": "cak_0123456789abcdef"})", "--write"});
        Driver::click("goActivity");
        Driver::clickRow("activity", "addPerson");
        Driver::click("tryAgain");
        QCOMPARE(Driver::find<QLineEdit>("argument_name")->text(), "");
        Driver::click("run");
        QCOMPARE(Driver::find<ui::Notice>("pageNotice")->code(), "argument_altered");
        Driver::type("argument_name", "second");
        Driver::click("run");
        Driver::click("confirmCancel");
        QVERIFY(!app.get(origin + "/added").body.contains("second"));
        Driver::click("run");
        Driver::click("confirmAccept");
        AIK_SHOWS("resultJson", "second");
        QVERIFY(!app.get(origin + "/added").body.contains("masked"));
    }

    void cancelsACall()
    {
        Driver app;
        const quint16 port = freePort();
        app.addDirectory({"--base-url", QString("http://127.0.0.1:%1").arg(port)});
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost, port));
        app.start();
        openTool("people", "listPeople");
        Driver::click("run");
        Driver::click("cancelCall");
        AIK_SHOWS("result", "Cancelled");
    }

    void listsAndReadsResourcesAndPrompts()
    {
        Driver app;
        app.aik({"key", "create", "reader", "--service", "manual"});
        app.start();
        Driver::click("goTools");
        AIK_SHOWS("contextSize", "tokens");
        Driver::click("toolsView4");
        AIK_LISTS("contents", "Reads\\|reader");
        Driver::click("toolsView3");
        Driver::type("toolsSearch", "getting-started");
        AIK_LISTS("contents", "getting-started\\|.*\\|Reads\\|reader");
        Driver::clickRow("contents", "docs://getting-started");
        Driver::click("run");
        QVERIFY(Driver::find<QTextBrowser>("resultText")->toPlainText().contains("Getting started"));
    }

    void showsPixelsAndLoadsNothingElse()
    {
        QTemporaryDir folder;
        QImage picture(30, 20, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.filePath("red.png")));
        ui::MarkdownView view("view", "View");
        view.present(QString("![a](%1)\n\n<img src=\"%1\">\n\n| x |\n|---|\n| ![b](file://%1) |")
                         .arg(folder.filePath("red.png")));
        QCOMPARE(view.toPlainText().count("not loaded"), 2);
        QVERIFY(!view.toHtml().contains("<img"));

        QFile file(folder.filePath("red.png"));
        QVERIFY(file.open(QFile::ReadOnly));
        const auto image = [](const QByteArray& bytes) {
            return Json{
                {"type", "image"}, {"mimeType", "image/png"}, {"data", bytes.toBase64().toStdString()}};
        };
        const auto result = ui::ResultParts::of(
            RawObject::from({{"content", {image(file.readAll()), image("<svg width='9' height='9'/>")}}}));
        QCOMPARE(result.parts.at(0).image.size(), picture.size());
        QVERIFY(result.parts.at(1).image.isNull());
    }
};

AIK_SUITE(PlaygroundTest)

} // namespace aik::test

#include "PlaygroundTest.moc"
