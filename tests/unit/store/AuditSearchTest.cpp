#include "store/AuditStore.h"
#include "support/Suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace aik::test {

using namespace std::chrono_literals;

/// The index must never change an answer, so each is compared with one worked out from the rows themselves.
class AuditSearchTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    AuditStore m_store{m_folder.filePath("audit.db")};
    std::vector<AuditRow> m_rows;
    Timestamp m_start = now() - 50min;

    static bool matches(const AuditRow& row, const AuditFilter& filter)
    {
        const auto is = [](const std::string& wanted, const std::string& value) {
            return wanted.empty() || wanted == value;
        };
        return is(filter.actor, row.actor) && is(filter.service, row.service) && is(filter.tool, row.tool)
               && row.action.starts_with(filter.actionPrefix)
               && filter.outcome.value_or(row.outcome) == row.outcome
               && row.time >= filter.since.value_or(row.time)
               && row.time < filter.before.value_or(Timestamp::max())
               && row.arguments.find(' ' + filter.text) != std::string::npos;
    }

    void compareFilters()
    {
        for (const AuditFilter& filter :
             std::vector<AuditFilter>{{.actor = "key7", .tool = "tool3"},
                                      {.service = "s1", .actionPrefix = "admin.", .outcome = Outcome::Error},
                                      {.outcome = Outcome::Cancelled},
                                      {.outcome = Outcome::Unknown},
                                      {.since = m_start + 3min, .before = m_start + 4min},
                                      {.text = "w12"},
                                      {.text = "日本"},
                                      {.tool = "absent"}}) {
            std::vector<std::int64_t> expected;
            for (const AuditRow& row : m_rows) {
                if (matches(row, filter))
                    expected.push_back(row.id);
            }
            QVERIFY(expected.empty() == (filter.tool == "absent"));
            for (const Order order : {Order::OldestFirst, Order::NewestFirst}) {
                std::vector<std::int64_t> found;
                const auto collect = [&](const AuditRow& row) {
                    found.insert(order == Order::OldestFirst ? found.end() : found.begin(), row.id);
                    return true;
                };
                QCOMPARE(codeOf(m_store.visit(filter, order, collect)), "ok");
                QCOMPARE(found, expected);
            }
        }
    }

    void compareChart()
    {
        const ActivityChart chart = m_store.chart(ChartWindow::lastHour(), "s1").orThrow();
        std::vector<std::int64_t> calls(chart.buckets.size());
        std::vector<std::chrono::microseconds> durations;
        std::int64_t errors = 0;
        for (const AuditRow& row : m_rows) {
            if (row.service != "s1" || row.action != "ai.tools.call")
                continue;
            ++calls.at((row.time - chart.window.start) / 1min);
            errors += row.outcome == Outcome::Error || row.outcome == Outcome::Unknown ? 1 : 0;
            if (row.outcome == Outcome::Ok || row.outcome == Outcome::Error)
                durations.push_back(row.duration);
        }
        std::sort(durations.begin(), durations.end());
        for (std::size_t i = 0; i < calls.size(); ++i)
            QCOMPARE(chart.buckets[i].calls, calls[i]);
        QCOMPARE(chart.total.errors, errors);
        QVERIFY(chart.total.median
                == durations.at(std::size_t(std::ceil(double(durations.size()) * 0.5)) - 1));
        QVERIFY(chart.total.percentile95 == durations.at((durations.size() * 95 + 99) / 100 - 1));
        QCOMPARE(chart.byService.size(), 1U);
        QCOMPARE(chart.busiestTools.front().tool, "tool0");
    }

    void compareAll()
    {
        compareFilters();
        compareChart();
    }

private slots:
    void initTestCase()
    {
        QRandomGenerator random(7);
        const auto some = [&](const char* prefix, int count) {
            return prefix + std::to_string(random.bounded(count));
        };
        for (int i = 0; i < 11000; ++i)
            m_rows.push_back(
                {.time = m_start + i * 200ms - random.bounded(20) * 1s,
                 .actor = some("key", 20),
                 .service = some("s", 3),
                 .action = i % 10 == 0 ? "admin.key.set" : "ai.tools.call",
                 .tool = i % 3 == 0 ? "tool0" : some("tool", 15),
                 .arguments = dumpJson({{"q", some(i % 500 == 0 ? " 日本語 w" : " w", 5000)}}),
                 .outcome = std::array{Outcome::Ok, Outcome::Error, Outcome::Denied, Outcome::Unknown}.at(
                     i % 97 % 4),
                 .duration = std::chrono::microseconds(random.bounded(1000000))});
        m_rows.back().outcome = Outcome::Cancelled;
        AuditBatch batch;
        for (AuditRow& row : m_rows)
            batch.rows.push_back(&row);
        QCOMPARE(codeOf(m_store.write(batch)), "ok");
    }

    void withoutAnIndex() { compareAll(); }

    void withTheIndexAndOutcomesThatCameAfterIt()
    {
        QCOMPARE(codeOf(m_store.updateIndex([] { return true; })), "ok");
        QVERIFY(QFile::exists(m_folder.filePath("audit-index.db")));
        QVERIFY(m_rows[3].outcome == Outcome::Unknown);
        m_rows[3].outcome = Outcome::Cancelled;
        QCOMPARE(codeOf(m_store.write({.rows = {&m_rows[3]}})), "ok");
        compareAll();
    }

    void afterAPrune()
    {
        const auto deleted =
            std::erase_if(m_rows, [&](const AuditRow& row) { return row.time < m_start + 1min; });
        QCOMPARE(m_store.prune(m_start + 1min).orThrow(), std::int64_t(deleted));
        QCOMPARE(codeOf(m_store.updateIndex([] { return true; })), "ok");
        compareAll();
    }

    void withADamagedIndex()
    {
        QFile index(m_folder.filePath("audit-index.db"));
        QVERIFY(index.open(QIODevice::WriteOnly) && index.write(QByteArray(5000, 'x')) > 0 && index.flush());
        compareAll();
        QCOMPARE(codeOf(m_store.updateIndex([] { return true; })), "store_damaged");
        QCOMPARE(codeOf(m_store.updateIndex([] { return true; })), "ok");
    }
};

AIK_SUITE(AuditSearchTest)

} // namespace aik::test

#include "AuditSearchTest.moc"
