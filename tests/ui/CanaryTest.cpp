// It needs a keyring.
#include "Driver.h"

namespace aik::test {

/// A key that is typed into the window, and that its service then echoes, comes out nowhere.
class CanaryTest : public QObject {
    Q_OBJECT

    /// Past the part that a fingerprint shows.
    static QString mark() { return directoryKey.chopped(4); }

    static QStringList textsOf(const QAbstractItemModel& model)
    {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; model.hasIndex(row, column); ++column) {
                for (const QVariant& value : model.itemData(model.index(row, column)))
                    texts << value.toString();
            }
        }
        return texts;
    }

    /// The widgets, shown or not, that hold the key in a property or a cell. The field it is typed into hides
    /// it.
    static QString holders()
    {
        QStringList found;
        for (const QWidget* widget : QApplication::allWidgets()) {
            if (const auto* field = qobject_cast<const QLineEdit*>(widget);
                field != nullptr && field->echoMode() == QLineEdit::Password)
                continue;
            QStringList texts;
            for (int i = 0; i < widget->metaObject()->propertyCount(); ++i)
                texts << widget->metaObject()->property(i).read(widget).toString();
            if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && view->model())
                texts << textsOf(*view->model());
            if (!texts.filter(mark()).isEmpty())
                found << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        if (QApplication::clipboard()->text().contains(mark()))
            found << "the clipboard";
        return found.join(", ");
    }

private slots:
    void anEchoedKeyIsInNoWidgetReportExportOrFile()
    {
        QVERIFY2(qEnvironmentVariableIsSet("AIK_TESTS_DIR"), "This reads HOME: run it in the sandbox.");
        Driver app;
        const QString origin = app.startDirectory();
        QVERIFY(QFile::remove(app.path("key")));
        app.start();
        Driver::click("goServices");
        Driver::click("addService");
        Driver::click("guideOther");
        Driver::click("add_mcp");
        Driver::type("serviceName", "tickets");
        Driver::type("serviceAddress", origin + "/mcp");
        Driver::type("serviceKeyText", directoryKey);
        Driver::click("submit");
        AIK_LISTS("serviceKeys", "default\\|tickets.*Working");
        QCOMPARE(holders(), "");

        const QString key = app.aik({"key", "create", "app", "--service", "tickets"});
        app.call(key, "find_ticket", {{"text", directoryKey.toStdString()}});
        app.get(origin + "/echo");
        QVERIFY(app.call(key, "find_ticket").body.contains("[masked]"));
        Driver::clickRow("serviceKeys", "default");
        Driver::click("rotateKey");
        Driver::type("serviceKeyText", directoryKey);
        Driver::click("submit");
        AIK_SHOWS("pageNotice", "the old one stays");
        QCOMPARE(holders(), "");

        Driver::click("goActivity");
        AIK_LISTS("activity", "find_ticket.*Failed");
        for (const char* row : {"OK", "Failed"}) {
            Driver::clickRow("activity", row);
            QCOMPARE(holders(), "");
        }
        Driver::click("tryAgain");
        Driver::click("run");
        AIK_SHOWS("result", "[masked]");
        QCOMPARE(holders(), "");

        Driver::click("goActivity");
        Driver::click("exportActivity");
        Driver::type("exportPath", app.path("out.csv"));
        Driver::click("submit");
        AIK_SHOWS("pageNotice", "exported");

        Driver::click("submit");
        Driver::type("activitySearch", directoryKey);
        QVERIFY2(holders().contains("activitySearch"), "A widget that does hold it is found.");
        Driver::type("activitySearch", {});

        Driver::click("goHealth");
        Driver::click("runDoctor");
        Driver::click("copyReport");
        AIK_SOON(QApplication::clipboard()->text().contains("tickets"));
        QCOMPARE(holders(), "");

        // The profile and the export lie below HOME too.
        for (QDirIterator files(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(!file.readAll().contains(mark().toUtf8()), qPrintable(file.fileName()));
        }
    }
};

AIK_SUITE(CanaryTest)

} // namespace aik::test

#include "CanaryTest.moc"
