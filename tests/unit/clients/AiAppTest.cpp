#include "clients/AiApp.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace aik::test {

class AiAppTest : public QObject {
    Q_OBJECT

    static QString fileOf(const char* app, const Machine& machine)
    {
        return (*AiApp::named(app))->placeOn(machine).path.mid(machine.home.size());
    }

private slots:
    void knowsEachAppsFileOnEachPlatform_data()
    {
        QTest::addColumn<QStringList>("paths");
        const auto everywhere = [](const QString& path) { return QStringList{path, path, path}; };
        QTest::newRow("claude-desktop")
            << QStringList{"/.config/Claude/claude_desktop_config.json",
                           "/Library/Application Support/Claude/claude_desktop_config.json",
                           "/Roaming/Claude/claude_desktop_config.json"};
        QTest::newRow("claude-code") << everywhere("/.claude.json");
        QTest::newRow("cursor") << everywhere("/.cursor/mcp.json");
        QTest::newRow("vscode") << QStringList{"/.config/Code/User/mcp.json",
                                               "/Library/Application Support/Code/User/mcp.json",
                                               "/Roaming/Code/User/mcp.json"};
        QTest::newRow("windsurf") << everywhere("/.codeium/windsurf/mcp_config.json");
        QTest::newRow("zed") << QStringList{"/.config/zed/settings.json", "/.config/zed/settings.json",
                                            "/Roaming/Zed/settings.json"};
        QTest::newRow("codex") << everywhere("/.codex/config.toml");
        QTest::newRow("gemini") << everywhere("/.gemini/settings.json");
    }

    void knowsEachAppsFileOnEachPlatform()
    {
        QFETCH(QStringList, paths);
        const QTemporaryDir home;
        for (const Platform platform : {Platform::Linux, Platform::MacOs, Platform::Windows}) {
            Machine machine{platform, home.path()};
            machine.environment.insert("APPDATA", home.filePath("Roaming"));
            QCOMPARE(fileOf(QTest::currentDataTag(), machine), paths.at(int(platform)));
        }
    }

    void followsTheVariablesThatMoveAConfig()
    {
        Machine machine{Platform::Linux, "/h"};
        machine.environment.insert("XDG_CONFIG_HOME", "/h/x*/");
        machine.environment.insert("CODEX_HOME", "/h/c");
        machine.environment.insert("CLAUDE_CONFIG_DIR", "");
        QCOMPARE(fileOf("zed", machine), "/x*/zed/settings.json");
        QCOMPARE(fileOf("codex", machine), "/c/config.toml");
        QCOMPARE(fileOf("claude-code", machine), "/.claude.json");
        machine.platform = Platform::MacOs;
        QCOMPARE(fileOf("zed", machine), "/.config/zed/settings.json");
    }

    void prefersPackagedClaudeToTheClassicFile()
    {
        const QTemporaryDir home;
        const Machine machine{Platform::Windows, home.path()};
        QVERIFY(!(*AiApp::named("claude-desktop"))->isInstalledOn(machine));
        QVERIFY(QDir(home.path()).mkpath("AppData/Roaming/Claude"));
        QVERIFY(
            QFile(home.filePath("AppData/Roaming/Claude/claude_desktop_config.json")).open(QFile::WriteOnly));
        QVERIFY(QDir(home.path()).mkpath("AppData/Local/Packages/Claude_pzs8sxrjxfjjc"));
        QCOMPARE(fileOf("claude-desktop", machine), "/AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/"
                                                    "Roaming/Claude/claude_desktop_config.json");
        QVERIFY((*AiApp::named("claude-desktop"))->isInstalledOn(machine));
    }

    void findsWindsurfUnderItsNewName()
    {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkpath(".config/devin"));
        const ConfigPlace place = (*AiApp::named("Windsurf "))->placeOn({Platform::Linux, home.path()});
        QCOMPARE(place.path, home.filePath(".config/devin/mcp_config.json"));
        QCOMPARE(place.transport, Transport::Launcher);
    }

    void claudeDesktopNeverGetsAnAddress()
    {
        QVERIFY(!(*AiApp::named("claude-desktop"))->supports(Transport::Http));
        QCOMPARE(codeOf(AiApp::named("claude")), "app_unknown");
    }
};

AIK_SUITE(AiAppTest)

} // namespace aik::test

#include "AiAppTest.moc"
