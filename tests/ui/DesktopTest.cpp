#include "Driver.h"
#include "ui/theme/Colors.h"

#include <QTcpServer>

namespace aik::test {

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void servesInTheBackgroundUntilStartedAgain()
    {
        Driver app;
        app.start(ui::Desktop::Start::InBackground);
        QVERIFY(!Driver::shown("mainWindow"));
        QVERIFY(app.aik({"status"}).contains(QString::number(app.port())));

        QProcess second;
        second.setEnvironment(QProcess::systemEnvironment() << "AIK_HOME=" + app.path("profile"));
        second.start(QCoreApplication::applicationDirPath() + "/aik-desktop", {});
        AIK_SHOWS("serverState", "Running");
        AIK_SOON(second.state() == QProcess::NotRunning);
        QCOMPARE(second.exitCode(), 0);

        const QSignalSpy finished(&app.desktop(), &ui::Desktop::finished);
        app.aik({"stop"});
        AIK_SOON(finished.size() == 1);
    }

    void takesOverFromServeOnlyWhenAsked()
    {
        Driver app;
        QProcess& server = app.serve();
        app.start();
        AIK_SHOWS("serverNotice", QString::number(server.processId()));
        QCOMPARE(server.state(), QProcess::Running);
        Driver::click("serverNoticeAction");
        AIK_SHOWS("serverState", "Running");
        AIK_SOON(server.state() == QProcess::NotRunning);
        QCOMPARE(app.call(app.aik({"key", "create", "k", "--service", "manual"}), "listDocs").status, 200);
    }

    void recoversFromATakenPort()
    {
        Driver app;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, app.port()));
        app.start();
        QCOMPARE(Driver::find<ui::Notice>("serverNotice")->code(), "port_in_use");
        AIK_SHOWS("serverState", "Not running");
        Driver::click("serverNoticeAction");
        const QString port = QString::number(freePort());
        Driver::type("port", port);
        Driver::click("applyPort");
        AIK_SHOWS("serverState", "Running");
        AIK_SHOWS("serverAddress", port);
    }

    void leavesADamagedStoreAlone()
    {
        Driver app;
        const QString store = app.path("profile/settings.db");
        const QByteArray damaged(8192, 'x');
        writeFile(store, damaged);
        app.start();
        AIK_SHOWS("startupProblem", "settings.db");
        QCOMPARE(QFileInfo(store).size(), damaged.size());

        QVERIFY(QFile::remove(store));
        app.aik({"config", "set", "port", QString::number(app.port())});
        Driver::click("retry");
        AIK_SHOWS("serverState", "Running");
        QVERIFY(!Driver::shown("startupProblem"));
    }

    void pausesEverythingAndWarnsOfExpiry()
    {
        Driver app;
        const QString key = app.aik({"key", "create", "brief", "--service", "manual", "--expires", "3d"});
        app.start();
        AIK_SHOWS("expiryNotice", "brief");
        AIK_SHOWS("keychainRow", "Unavailable");
        Driver::click("pauseAll");
        AIK_SHOWS("serverState", "Paused");
        QVERIFY(app.call(key, "listDocs").body.contains("paused"));
        Driver::click("pauseAll");
        AIK_SHOWS("serverState", "Running");
        QVERIFY(app.call(key, "listDocs").body.contains("slug"));
        AIK_SHOWS("health_manual", "Working");
        AIK_SHOWS("totalCalls", "2");
        AIK_SHOWS("totalDenied", "1");
    }

    void followsTheTheme()
    {
        Driver app;
        app.start();
        Driver::click("goSettings");
        Driver::click("theme2");
        AIK_SOON(ui::isDark(Driver::find("settingsPage")->palette()));
        app.aik({"config", "set", "theme", "light"});
        AIK_SOON(Driver::find<QPushButton>("theme1")->isChecked());
        QVERIFY(!ui::isDark(Driver::find("settingsPage")->palette()));
    }

    void everyPageIsNamedPlainAndFits_data()
    {
        QTest::addColumn<QString>("keysTitle");
        QTest::newRow("de") << "Schlüssel";
        QTest::newRow("es") << "Claves";
        QTest::newRow("fr") << "Clés";
    }

    void everyPageIsNamedPlainAndFits()
    {
        QFETCH(QString, keysTitle);
        Driver app;
        app.addDirectory();
        app.aik({"config", "set", "language", QTest::currentDataTag()});
        app.start();
        QCOMPARE(Driver::find("goKeys")->accessibleName(), keysTitle);
        app.call(app.aik({"key", "create", "k", "--service", "people"}), "listPeople");
        app.desktop().window()->resize(800, 560);
        // A step with a colon clicks a row.
        const QStringList walk{"goHealth",       "goServices",
                               "addService",     "guideOther",
                               "add_openapi",    "moreOptions",
                               "goServices",     "services:people",
                               "addServiceKey",  "goKeys",
                               "newKey",         "back",
                               "accessKeys:k",   "editPermissions",
                               "goKeys",         "serviceKeys:default",
                               "goTools",        "tools:getDoc",
                               "tryTool",        "goTools",
                               "toolsView3",     "goActivity",
                               "showFilters",    "activity:admin.key.create",
                               "exportActivity", "back",
                               "pruneActivity",  "goConnect",
                               "goSettings"};
        for (const QString& step : walk) {
            step.contains(':') ? Driver::clickRow(step.section(':', 0, 0), step.section(':', 1))
                               : Driver::click(step);
            QTest::qWait(30);
            const QStringList faults = faultsIn(app.desktop().window());
            QVERIFY2(faults.isEmpty(), qPrintable(step + ": " + faults.join(", ")));
        }
    }

private:
    static QStringList faultsIn(QWidget* window)
    {
        QStringList faults;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
            const bool takesFocus = widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy();
            if (takesFocus && widget->accessibleName().isEmpty())
                faults << name + " has no accessible name";
            if (const auto* label = qobject_cast<QLabel*>(widget);
                label && label->textFormat() != Qt::PlainText)
                faults << name + " may show markup";
            if (takesFocus && widget->mapTo(window, widget->rect().topRight()).x() >= 800)
                faults << name + " is cut off";
            if (qobject_cast<QPushButton*>(widget) && !static_cast<QPushButton*>(widget)->text().isEmpty()
                && widget->width() < widget->sizeHint().width() - 16)
                faults << name + " is too narrow for its words";
        }
        return faults;
    }
};

AIK_SUITE(DesktopTest)

} // namespace aik::test

#include "DesktopTest.moc"
