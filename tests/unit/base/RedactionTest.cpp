#include "base/Redaction.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {

class RedactionTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedKeyEqualsACleanOne()
    {
        for (const char* pasted : {"cak_a.b", " cak_a.b\r\n", "\"cak_a.b\"", "Bearer cak_a.b",
                                   "\uFEFFcak_a.b\n", "Authorization: bearer 'cak_a.b'", "“cak_a.b”\u00A0"})
            QCOMPARE(Secret::fromPasted(pasted)->reveal(), "cak_a.b");
        QCOMPARE(codeOf(Secret::fromPasted(" \n")), "key_empty");
        QCOMPARE(codeOf(Secret::fromPasted("one\ntwo")), "key_malformed");
        QCOMPARE(codeOf(Secret::fromPasted(std::string(limits::secret + 1, 'k'))), "key_malformed");
    }

    void aFingerprintGivesLittleAway()
    {
        QCOMPARE(Secret("ak_live_0123456789abcdefWXYZ").fingerprint(), "ak_live_…WXYZ");
        QCOMPARE(Secret("aik_short").fingerprint(), "aik_…");
    }

    void masksKnownKeysAndKeyShapesOnly()
    {
        std::string text =
            "xplainx, aik_TEST123, Bearer 0123456789abcdef0, the aik_ prefix, task-force-alpha-beta-gamma";
        QVERIFY(maskSecrets(text, std::array{Secret("plain")}));
        QCOMPARE(text, "x[masked]x, [masked], [masked], the aik_ prefix, task-force-alpha-beta-gamma");
    }

    void masksAKeyAfterAnEscape()
    {
        for (const std::string before : {"key%3D", "key%253d", "a\\n", "a\\\\t", "a%5Cn", "a\\u0020"}) {
            std::string text = before + "cak_0123456789";
            maskSecrets(text);
            QCOMPARE(text, before + "[masked]");
        }
        std::string text =
            "xaik_local_0123456789 Bearer%200123456789abcdef0 a%2Fb%3D 100%task-force-alpha-beta-gamma";
        maskSecrets(text, std::array{Secret("a/b=")});
        QCOMPARE(text, "x[masked] [masked] [masked] 100%task-force-alpha-beta-gamma");
    }

    void masksAnUnreadKeyByItsFingerprint()
    {
        const std::array known{Secret(Secret("plain/0123456789+wxyz").fingerprint())};
        std::string text =
            "wxyz shortwxyz “plain/0123456789+wxyz”, k=plain/0123456789+wxyz&a 0123456789abwxyzmore";
        QVERIFY(maskSecrets(text, known));
        QCOMPARE(text, "wxyz shortwxyz “[masked]”, [masked]&a 0123456789abwxyzmore");
    }

    void masksByMemberNameButNotCursorsOrCounts()
    {
        const RedactedJson redacted = redactJson({{"API-Key", {1}}, {"max_tokens", 5}, {"pageToken", "p2"}});
        const Json expected{{"API-Key", "[masked]"}, {"max_tokens", 5}, {"pageToken", "p2"}};
        QCOMPARE(redacted.text, dumpJson(expected));
        QVERIFY(redacted.masked && !redacted.cut);
    }

    void aKeyAcrossTheCutIsStillMasked()
    {
        const std::array known{Secret("0123456789abcdef")};
        QVERIFY(redactJson(std::string(1016, ' ') + known[0].reveal(), known).text.find("0123")
                == std::string::npos);
    }

    void anyValueComesOutValidBoundedAndUnchangedUnlessMarked()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            Json value = randomJson(random, 2 + round % 6);
            for (int depth = 0; depth < round % 50; ++depth)
                value = Json{{"a", std::move(value)}, {"b", std::string(random.bounded(200), '\x01')}};
            const RedactedJson redacted = redactJson(value);
            QVERIFY(redacted.text.size() <= limits::auditArguments);
            const auto parsed = parseJson(redacted.text);
            QCOMPARE(codeOf(parsed), "ok");
            QCOMPARE(*parsed != value, redacted.cut);
        }
    }
};

AIK_SUITE(RedactionTest)

} // namespace aik::test

#include "RedactionTest.moc"
