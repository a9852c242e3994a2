#include "clients/LoginItem.h"
#include "support/Suite.h"

#include <QXmlStreamReader>

namespace aik::test {

class LoginItemTest : public QObject {
    Q_OBJECT

private slots:
    void writesAnAutostartFileOnLinux()
    {
        const QTemporaryDir home;
        Machine machine{Platform::Linux, home.path(), {}};
        const LoginItem item(machine, "/opt/my app/aik-desktop", "/data/100% \"$x\"\\y");
        QCOMPARE(item.place(), home.filePath(".config/autostart/aik-connector.desktop"));
        QVERIFY(item.content().endsWith("\nExec=\"/opt/my app/aik-desktop\" \"--background\" \"--profile\" "
                                        "\"/data/100%% \\\\\"\\\\$x\\\\\"\\\\\\\\y\"\n"));
        QVERIFY(!item.isOn() && item.setOn(false) && item.setOn(true) && item.isOn());
        QVERIFY(!LoginItem(machine, "/opt/my app/aik-desktop", "/other").isOn());
        QFile file(item.place());
        QVERIFY(file.open(QFile::Append) && file.write("Hidden=true\n") > 0 && file.flush());
        QVERIFY(!item.isOn());
        QVERIFY(item.setOn(false) && !file.exists());

        machine.environment.insert("XDG_CONFIG_HOME", "/dev/null");
        QCOMPARE(LoginItem(machine, "a", "b").setOn(true).error().code, "login_item_unwritable");
    }

    void writesALaunchAgentOnMacOs()
    {
        const QTemporaryDir home;
        const LoginItem item({Platform::MacOs, home.path(), {}}, "/Applications/R&D <1>/aik-desktop", "/p");
        QCOMPARE(item.place(), home.filePath("Library/LaunchAgents/aik-connector.plist"));
        QVERIFY(item.setOn(true) && item.isOn());
        QXmlStreamReader plist(item.content());
        QVERIFY(plist.readNextStartElement());
        QVERIFY(plist.readElementText(QXmlStreamReader::IncludeChildElements)
                    .simplified()
                    .contains("ProgramArguments /Applications/R&D <1>/aik-desktop --background --profile /p "
                              "RunAtLoad"));
        QVERIFY(!plist.hasError());
    }

    void namesARunValueOnWindows()
    {
        const LoginItem item({Platform::Windows, "C:/Users/u", {}}, "C:/Program Files/aik-desktop.exe",
                             "D:/");
        QVERIFY(item.place().startsWith("HKEY_CURRENT_USER") && item.place().endsWith("CurrentVersion\\Run"));
        QCOMPARE(item.content(),
                 "\"C:\\Program Files\\aik-desktop.exe\" \"--background\" \"--profile\" \"D:/\"");
    }
};

AIK_SUITE(LoginItemTest)

} // namespace aik::test

#include "LoginItemTest.moc"
