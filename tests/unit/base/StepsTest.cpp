#include "base/Steps.h"
#include "support/Suite.h"

#include <QTimer>

namespace aik::test {

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAndTheirSuccessorsRunInOrderBeforeOtherEvents()
    {
        std::string order;
        for (const char name : {'a', 'b'}) {
            queueStep(this, [&, name] {
                order += name;
                QTimer::singleShot(0, this, [&] { order += '.'; });
                queueStep(this, [&, name] { order += char(name - 'a' + 'A'); });
            });
        }
        QCOMPARE(order, "");
        QTRY_COMPARE(order, "abAB..");
    }

    void aStepIsDroppedWithItsContext()
    {
        auto context = std::make_unique<QObject>();
        auto held = std::make_shared<int>();
        const std::weak_ptr<int> watched = held;
        std::string order;
        queueStep(this, [&] { context.reset(); });
        queueStep(context.get(), [&, held = std::move(held)] { order += "dropped"; });
        queueStep(this, [&] { order += "last"; });
        QTRY_COMPARE(order, "last");
        QVERIFY(watched.expired());
    }
};

AIK_SUITE(StepsTest)

} // namespace aik::test

#include "StepsTest.moc"
