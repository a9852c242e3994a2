#include "gateway/Budgets.h"
#include "support/Suite.h"

namespace aik::test {

using namespace std::chrono_literals;

class BudgetsTest : public QObject {
    Q_OBJECT

private slots:
    void theWaitIsUntilEnoughHasExpired()
    {
        Budgets budgets;
        const auto start = Budgets::Clock::now();
        QVERIFY(!budgets.spend("a", 4, 10, start));
        QVERIFY(!budgets.spend("a", 5, 10, start + 20s));
        QVERIFY(budgets.spend("a", 5, 10, start + 30s) == 30s);
        QVERIFY(budgets.spend("a", 6, 10, start + 30s) == 50s);
        QVERIFY(!budgets.spend("b", 10, 10, start + 30s));
        QVERIFY(!budgets.spend("a", 1, 10, start + 30s));
        QVERIFY(!budgets.spend("a", 4, 10, start + 60s));
    }
};

AIK_SUITE(BudgetsTest)

} // namespace aik::test

#include "BudgetsTest.moc"
