#include "Driver.h"
#include "clients/LoginItem.h"

#include <QtWidgets>

namespace aik::test {

/// Living on a desktop that has no tray.
class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void keepsServingWhenClosedUnlessToldToQuit()
    {
        Driver app;
        const QString key = app.aik({"key", "create", "k", "--service", "manual"});
        app.start();
        QSignalSpy finished(&app.desktop(), &ui::Desktop::finished);
        app.desktop().window()->close();
        Driver::click("closeMinimise");
        QVERIFY(app.desktop().window()->isMinimized());
        QCOMPARE(app.call(key, "listDocs").status, 200);
        app.desktop().window()->bringForward();
        app.desktop().window()->close();
        Driver::click("closeForGood");
        Driver::click("closeQuit");
        AIK_SOON(finished.size() == 1);

        app.start();
        QSignalSpy again(&app.desktop(), &ui::Desktop::finished);
        app.desktop().window()->close();
        AIK_SOON(again.size() == 1);
    }

    void pausesFromTheTray()
    {
        Driver app;
        app.start();
        AIK_SOON(app.desktop().tray());
        QVERIFY(app.desktop().tray()->toolTip().endsWith("Running"));
        for (QAction* action : app.desktop().tray()->contextMenu()->actions()) {
            if (action->text() == "Pause all")
                action->trigger();
        }
        AIK_SOON(app.desktop().tray()->toolTip().endsWith("Paused"));
        QVERIFY(app.aik({"status"}).startsWith("paused"));
    }

    void remembersItsSizeAndFollowsItsSettings()
    {
        Driver app;
        app.start();
        app.desktop().window()->resize(800, 600);
        app.start();
        QCOMPARE(app.desktop().window()->height(), 600);

        Driver::click("goSettings");
        Driver::click("startAtLogin");
        QVERIFY(LoginItem::current(app.path("profile")).isOn());
        Driver::click("startAtLogin");
        QVERIFY(!QFile::exists(LoginItem::current(app.path("profile")).place()));
        app.aik({"config", "set", "language", "DE"});
        AIK_SOON(QLocale().language() == QLocale::German);
        QCOMPARE(Driver::find<QComboBox>("language")->currentText(), "Deutsch");
        QTest::keyClick(Driver::find("language"), Qt::Key_Home);
        AIK_SOON(QLocale() == QLocale::system());
        Driver::click("showAbout");
        AIK_SHOWS("aboutBox", "General Public License");
    }

    void opensTheManualOnF1()
    {
        Driver app;
        app.start();
        QVERIFY(QTest::qWaitForWindowActive(app.desktop().window()));
        QTest::keyClick(app.desktop().window(), Qt::Key_F1);
        QVERIFY(Driver::find<QTextBrowser>("manualText")->toPlainText().startsWith("Getting started"));
        Driver::type("manualSearch", "no-page-says-this");
        QVERIFY(Driver::rows("manualPages").isEmpty());
    }

    void raisesOneAlarmForARejectedKey()
    {
        Driver app;
        app.addDirectory();
        writeFile(app.path("key"), "dir_withdrawn_0123456789");
        const QString key = app.aik({"key", "create", "k", "--service", "people"});
        app.start();
        QSignalSpy raised(app.desktop().findChild<ui::Alarms*>(), &ui::Alarms::raised);
        for (int calls = 1; calls <= 2; ++calls) {
            app.call(key, "listPeople");
            AIK_SOON(app.backend().keys().back().usage && app.backend().keys().back().usage->calls == calls);
        }
        QCOMPARE(raised.size(), 1);
    }
};

AIK_SUITE(ShellTest)

} // namespace aik::test

#include "ShellTest.moc"
