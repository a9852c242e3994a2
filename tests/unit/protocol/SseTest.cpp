#include "protocol/Sse.h"
#include "base/Strings.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {

class SseTest : public QObject {
    Q_OBJECT

    using Events = std::vector<std::string>;

    static void feed(SseParser& parser, std::string_view chunk, Events& all)
    {
        const Events events = parser.feed(chunk).orThrow();
        all.insert(all.end(), events.begin(), events.end());
    }

private slots:
    void givesTheSameMessagesAtEverySplit()
    {
        const std::string_view stream =
            "\xEF\xBB\xBF"
            "data:é\r\ndata:  two\r\n\r\n: comment\n\nid: 1\nretry: 250\ndata:\n\n"
            "event: ping\ndata: no\n\nretry: soon\revent: message\rdata: 😀\r\r"
            "id: 2\ndata: unfinished\n";
        for (std::size_t split = 0; split <= stream.size(); ++split) {
            SseParser parser(1000);
            Events events;
            feed(parser, stream.substr(0, split), events);
            feed(parser, stream.substr(split), events);
            QCOMPARE(joined(events, "|"), "é\n two|😀");
            QCOMPARE(parser.lastEventId(), "1");
            QCOMPARE(parser.retry()->count(), 250);
        }
    }

    void readsBackAnyMessagesWithAnyLineEndsAndChunks()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            const std::string lineEnd = std::array{"\n", "\r\n", "\r"}.at(round % 3);
            Events sent;
            std::string stream;
            for (int count = random.bounded(5); count > 0; --count) {
                sent.push_back(dumpJson(randomJson(random), random.bounded(-1, 2)));
                stream.append(": keep alive").append(lineEnd).append("data: ");
                for (const char c : sent.back())
                    stream += c == '\n' ? lineEnd + "data: " : std::string(1, c);
                stream += lineEnd + lineEnd;
            }
            SseParser parser(limits::upstreamReply);
            Events events;
            for (std::size_t at = 0, size = 0; at < stream.size(); at += size) {
                size = random.bounded(1, 20);
                feed(parser, std::string_view(stream).substr(at, size), events);
            }
            QVERIFY(events == sent);
        }
    }

    void limitsOneEventAndNotTheStream()
    {
        SseParser parser(100);
        for (int i = 0; i < 10; ++i)
            QCOMPARE(parser.feed("data: " + std::string(100, 'x') + "\n\n")->size(), 1U);
        QCOMPARE(codeOf(parser.feed("data: " + std::string(60, 'x') + "\n")), "ok");
        QCOMPARE(codeOf(parser.feed("data: " + std::string(60, 'x'))), "reply_too_large");
        QCOMPARE(codeOf(SseParser(100).feed(std::string(200, ':'))), "reply_too_large");
    }
};

AIK_SUITE(SseTest)

} // namespace aik::test

#include "SseTest.moc"
