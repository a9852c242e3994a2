#include "net/KeyScrubber.h"
#include "services/ApiPath.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {

class KeyScrubberTest : public QObject {
    Q_OBJECT

    const std::string m_key = "k/ey+\"%41s3cr3t=";

    std::string scrubbed(std::string text) const
    {
        KeyScrubber(Secret(m_key)).scrub(text);
        return text;
    }

private slots:
    void masksEachSpellingAndKeepsJsonValid()
    {
        QCOMPARE(scrubbed("a " + m_key + m_key), "a [masked][masked]");
        QCOMPARE(scrubbed(percentEncoded(m_key)), "[masked]");
        QCOMPARE(scrubbed(percentEncoded(percentEncoded(m_key))), "[masked]");
        QCOMPARE(scrubbed(quoteJson(m_key)), quoteJson("[masked]"));
        QCOMPARE(scrubbed(quoteJson(quoteJson(m_key))), quoteJson(quoteJson("[masked]")));
        QCOMPARE(scrubbed("\\u006B\\" + m_key.substr(1)), "[masked]");
        QCOMPARE(scrubbed(m_key.substr(1) + "%6\\"), m_key.substr(1) + "%6\\");
    }

    void givesTheSameAtEverySplitAndHoldsNoLineBack()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 100; ++round) {
            const std::string text = randomText(random) + m_key.substr(0, 4) + quoteJson(m_key)
                                     + randomText(random) + percentEncoded(m_key) + m_key + '\n';
            for (std::size_t split = 0; split <= text.size(); ++split) {
                KeyScrubber scrubber{Secret(m_key)};
                std::string head = text.substr(0, split);
                std::string tail = text.substr(split);
                scrubber.scrubPiece(head, false);
                scrubber.scrubPiece(tail, false);
                QCOMPARE(head + tail, scrubbed(text));
            }
            QVERIFY(scrubbed(text).find("s3cr3t") == std::string::npos);
        }
    }
};
AIK_SUITE(KeyScrubberTest)

} // namespace aik::test

#include "KeyScrubberTest.moc"
