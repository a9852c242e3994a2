#include "services/relay/Preset.h"
#include "admin/ServiceAdmin.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace aik::test {

class PresetTest : public QObject {
    Q_OBJECT

private slots:
    void everyPresetHasWhatTheFirstRunShows()
    {
        QVERIFY(Preset::all().size() >= 3);
        for (const Preset& preset : Preset::all()) {
            QVERIFY(!preset.title.isEmpty() && !preset.keyPrefixes.empty());
            QCOMPARE(preset.address.scheme(), "https");
            QCOMPARE(preset.whereToGetKey(QLocale("ja")), preset.whereToGetKey(QLocale("en")));
            for (const char* language : {"de", "es", "fr"})
                QVERIFY(preset.whereToGetKey(QLocale(language)) != preset.whereToGetKey(QLocale("en")));
        }
    }

    void aPrefixSuggestsAPreset()
    {
        QCOMPARE(Preset::matching({}, "aik_123")->name, "globus");
        QCOMPARE(Preset::matching({}, "cak_1.2")->name, "b1");
        QCOMPARE(Preset::matching({}, "ak_test_1")->name, "alloovium");
        QVERIFY(!Preset::matching({}, "aik_local_123"));
        QVERIFY(!Preset::matching({}, "sk-1"));
    }

    void aHostCountsBeforeAPrefix()
    {
        QCOMPARE(Preset::matching(QUrl("https://API.churchapps.org/mcp/"), "aik_123")->name, "b1");
        QCOMPARE(Preset::matching(QUrl("https://b1.test/mcp"), "cak_1.2")->name, "b1");
        QVERIFY(!Preset::matching(QUrl("https://api.churchapps.org.test/mcp")));
    }

    void aServiceAtAProvidersHostGetsItsPreset()
    {
        const QTemporaryDir folder;
        const auto workspace =
            Workspace::open(Profile::open(folder.path()).orThrow(), Via::Desktop).orThrow();
        const auto stored = [&](const char* name) {
            return workspace->settings().current().orThrow()->service(name).orThrow()->definition.source;
        };
        const QUrl b1("https://api.churchapps.org/mcp/");
        for (const ServiceDefinition& definition : {ServiceDefinition{"added", McpSource{b1}, {"/content/*"}},
                                                    {"moved", McpSource{QUrl("https://a.test")}}})
            await<void>([&](const auto& done) { addService(*workspace, {definition}, done); }).orThrow();
        QVERIFY(!Preset::of(std::get<McpSource>(stored("moved"))));
        changeService(*workspace, "moved", [&](ServiceConfig& service) {
            service.definition.source = McpSource{b1};
        }).orThrow();
        for (const char* name : {"added", "moved"})
            QVERIFY(stored(name) == Source(McpSource{b1, "b1"}));
    }

    void isFoundAsPeopleTypeItAndMovesToAnotherHost()
    {
        QCOMPARE(codeOf(Preset::named("b2")), "preset_unknown");
        const Preset& b1 = **Preset::named(" B1 ");
        QCOMPARE(b1.addressAt(QUrl("http://localhost:8084/")), QUrl("http://localhost:8084/mcp"));
        QCOMPARE(b1.addressAt(QUrl("https://example.org/api/mcp")), QUrl("https://example.org/api/mcp"));
    }
};

AIK_SUITE(PresetTest)

} // namespace aik::test

#include "PresetTest.moc"
