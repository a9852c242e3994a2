#include "base/Text.h"
#include "base/LineDiff.h"
#include "base/Time.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace aik::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsStayText()
    {
        QCOMPARE(Text::tr("%2 and %1, 100%").arg("%2").arg(7).english(), "7 and %2, 100%");
    }

    void timesAreUtcUnlessTheySayOtherwise()
    {
        QCOMPARE(isoTime(*parseTime(" 2027-01-31 ")), "2027-01-31T00:00:00.000Z");
        QCOMPARE(isoTime(*parseTime("2027-01-31T09:00:00.5+02:00")), "2027-01-31T07:00:00.500Z");
        QCOMPARE(codeOf(parseTime("01/02/2027")), "time_invalid");
        QCOMPARE(parseSpan("30D")->count(), 30 * 86400);
        QCOMPARE(codeOf(parseSpan("30")), "span_invalid");
    }

    void aDiffRebuildsBothTextsAndKeepsWhatIsCommon()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 200; ++round) {
            std::array<std::string, 2> texts;
            int common = 0;
            for (int line = random.bounded(20); line > 0; --line) {
                const int side = random.bounded(3);
                texts[0] += side != 1 ? std::to_string(line) + '\n' : "";
                texts[1] += side != 0 ? std::to_string(line) + '\n' : "";
                common += side == 2 ? 1 : 0;
            }
            std::array<std::string, 2> rebuilt;
            for (const QString& line : QString::fromStdString(markedDifference(texts[0], texts[1]))
                                           .split('\n', Qt::SkipEmptyParts)) {
                const std::string text = line.sliced(2).toStdString() + '\n';
                rebuilt[0] += line[0] != '+' ? text : "";
                rebuilt[1] += line[0] != '-' ? text : "";
                common -= line[0] == ' ' ? 1 : 0;
            }
            QVERIFY(rebuilt == texts);
            QCOMPARE(common, 0);
        }
    }
};

AIK_SUITE(TextTest)

} // namespace aik::test

#include "TextTest.moc"
