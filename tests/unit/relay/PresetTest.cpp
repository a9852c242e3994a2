#include "services/relay/Preset.h"
#include "support/Suite.h"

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
        QCOMPARE(Preset::suggestedBy("aik_123")->name, "globus");
        QCOMPARE(Preset::suggestedBy("cak_1.2")->name, "b1");
        QCOMPARE(Preset::suggestedBy("ak_test_1")->name, "alloovium");
        QVERIFY(!Preset::suggestedBy("aik_local_123"));
        QVERIFY(!Preset::suggestedBy("sk-1"));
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
