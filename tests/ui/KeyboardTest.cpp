#include "Driver.h"

namespace aik::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    /// Gives the name of the widget that has the focus afterwards.
    static QString press(Qt::Key key)
    {
        QWidget* window = Driver::find("mainWindow");
        QTest::keyClick(window->focusWidget(), key);
        return window->focusWidget()->objectName();
    }

private slots:
    void tabFollowsAFormAndEscapeReturnsToItsButton()
    {
        Driver app;
        app.start();
        QVERIFY(QTest::qWaitForWindowActive(Driver::find("mainWindow")));
        Driver::click("goActivity");
        Driver::find("pruneActivity")->setFocus();
        press(Qt::Key_Space);
        Driver::find("back")->setFocus();
        QStringList stops;
        for (int presses = 0; presses < 8 && !stops.contains("submit"); ++presses)
            stops << press(Qt::Key_Tab);
        stops.removeDuplicates(); // Tab stops at each part of a date.
        QCOMPARE(stops, QStringList({"pruneBefore", "cancel", "submit"}));
        QCOMPARE(press(Qt::Key_Escape), "pruneActivity");
    }

    void tabStopsAtTheCurrentChoiceAndArrowsChangeIt()
    {
        Driver app;
        app.start();
        QVERIFY(QTest::qWaitForWindowActive(Driver::find("mainWindow")));
        Driver::click("goConnect");
        Driver::click("app_genericAction");
        Driver::click("access1");
        Driver::find("back")->setFocus();
        QCOMPARE(press(Qt::Key_Tab), "access1");
        QCOMPARE(press(Qt::Key_Right), "access2");
        QVERIFY(Driver::find<QAbstractButton>("access2")->isChecked());
        QCOMPARE(press(Qt::Key_Tab), "showExamples");
    }
};

AIK_SUITE(KeyboardTest)

} // namespace aik::test

#include "KeyboardTest.moc"
