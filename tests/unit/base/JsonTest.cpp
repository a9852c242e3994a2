#include "base/Json.h"
#include "base/JsonGrammar.h"
#include "base/JsonScan.h"
#include "base/RawObject.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsTheDepthLimitAndRefusesOneMore()
    {
        const auto nested = [](std::size_t depth) {
            return std::string(depth, '[') + std::string(depth, ']');
        };
        QCOMPARE(codeOf(parseJson(nested(64))), "ok");
        QCOMPARE(codeOf(parseJson(nested(65))), "json_too_deep");
        QCOMPARE(codeOf(parseJson(nested(1000000))), "json_too_deep");
        QCOMPARE(codeOf(parseJson(quoteJson("\\\"" + nested(100)))), "ok");
    }

    void namesThePositionAndNotTheText()
    {
        const auto parsed = parseJson("{\n  \"a\": aik_secret}");
        QCOMPARE(parsed.error().english(), "This is not valid JSON: see line 2, column 8.");
    }

    void refusesWhatTheLibraryWouldMisread()
    {
        QCOMPARE(codeOf(parseJson(std::string("{}\0{", 4))), "json_invalid");
        QCOMPARE(codeOf(parseJson("1e400")), "json_invalid");
        QCOMPARE(codeOf(parseJson("")), "json_invalid");
    }

    void aMemberThatIsMostOfTheTextIsNotCopied()
    {
        const std::string bulk = quoteJson(std::string(1000, 'x'));
        std::string text = R"({"a":1,"b":0,"b": )" + bulk + R"(,"c":[2]})";
        const char* memory = text.data();
        RawObject object = RawObject::takeApart(std::move(text)).value();
        QVERIFY(object.find("b")->data() == memory);
        QVERIFY(object.take("b") == bulk);
        QVERIFY(!object.take("b"));
        QCOMPARE(object.dump(), R"({"a":1,"c":[2]})");
    }

    void rawObjectKeepsOrderAndDigits()
    {
        auto object =
            RawObject::split(R"( {"z": 1.10, "\u0069d" : 7, "a":[123456789012345678901234567890]} )");
        QCOMPARE(*object->find("id"), "7");
        object->erase("id");
        QCOMPARE(object->dump(), R"({"z":1.10,"a":[123456789012345678901234567890]})");
        QVERIFY(!RawObject::split("[1]"));
    }

    void scanningAgreesWithTheLibraryOnAnyValue()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            const Json list{randomJson(random), randomJson(random), 0};
            const std::string text = dumpJson(list, round % 3 - 1);
            const auto children = jsonChildren(text);
            QCOMPARE(children.size(), list.size());
            for (std::size_t i = 0; i < children.size(); ++i) {
                QVERIFY(*parseJson(children[i]) == list[i]);
                if (const auto object = RawObject::split(children[i]))
                    QVERIFY(*parseJson(object->dump()) == list[i]);
            }
        }
    }

    void theGrammarTakesWhatAParserCannotHold()
    {
        QVERIFY(isJson(R"(["\ud83d", 1e400])"));
        QVERIFY(isJson(std::string(1000000, '[') + std::string(1000000, ']')));
        QVERIFY(!isJson("\xEF\xBB\xBF{}"));
        QVERIFY(isJson(" {\"a\" : [ ] , \"b\":{ }}\r\n"));
        for (const char* text : {"", "[1,]", R"({"a"})", R"({"a":1,})", "[}", "01", "1.", "-", "1e", "[1] 2",
                                 R"("\u12")", R"("\x")", "\"\t\"", "\"\xC3\"", "\"open", "tru", "{1:2}"})
            QVERIFY2(!isJson(text), text);
    }

    void halfASurrogatePairIsReadAsAReplacement()
    {
        QCOMPARE(withoutHalfPairs(R"("\ud83d\uD83D\ude00\ude00\\ud83d\ud83d\u00e9\ud8")"),
                 R"("\ufffd\uD83D\ude00\ufffd\\ud83d\ufffd\u00e9\ud8")");
        QCOMPARE(dumpJson(*parseServiceJson(R"(["a\ud83d"])")), "[\"a\uFFFD\"]");
        QCOMPARE(RawObject::split(R"({"a\ud83d":1})")->dump(), "{\"a\uFFFD\":1}");
    }

    void theGrammarAgreesWithTheLibraryOnDamagedText()
    {
        QRandomGenerator random(3);
        constexpr std::string_view marks = "\"\\{}[]:,. -+0e\n\xC3";
        for (int round = 0; round < 4000; ++round) {
            const Json value{randomJson(random, 2), std::string(random.bounded(70), 'x')};
            std::string text = dumpJson(value, round % 3 - 1);
            QVERIFY2(isJson(text), text.c_str());
            text.replace(random.bounded(int(text.size())), random.bounded(2), random.bounded(2),
                         marks[random.bounded(int(marks.size()))]);
            const auto parsed = parseJson(text);
            const bool isTooLarge = !parsed && parsed.error().english().ends_with("too large.");
            QVERIFY2(isTooLarge || isJson(text) == bool(parsed), text.c_str());
        }
    }

    void quotingAgreesWithTheLibraryOnAnyBytes()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 3000; ++round) {
            std::string text = randomText(random);
            if (round % 2 == 0 && !text.empty())
                text[random.bounded(int(text.size()))] = char(random.bounded(256));
            QCOMPARE(quoteJson(text), dumpJson(Json(text)));
        }
    }
};

AIK_SUITE(JsonTest)

} // namespace aik::test

#include "JsonTest.moc"
