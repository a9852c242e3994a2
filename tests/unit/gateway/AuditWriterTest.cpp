#include "gateway/AuditWriter.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace aik::test {

class AuditWriterTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<AuditStore> m_store;
    std::unique_ptr<AuditWriter> m_writer;

    std::int64_t storedCalls() { return m_store->usage().orThrow()["grant"].calls; }

    /// `then` runs straight after a commit of tallies, when the next ones have to wait.
    void afterTallies(const std::function<void()>& then)
    {
        bool isDone = false;
        m_writer->noteRequest("grant", "", true);
        m_writer->commit(std::make_shared<AuditRow>(), [&](const Result<>& written) {
            then();
            isDone = bool(written);
        });
        QTRY_VERIFY(isDone);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<AuditStore>(m_folder->filePath("audit.db"));
        m_writer = std::make_unique<AuditWriter>(*m_store);
    }

    void cleanup()
    {
        m_writer.reset();
        m_store.reset();
    }

    void talliesThatWaitAreWrittenWithoutAnotherCall()
    {
        afterTallies([&] { m_writer->noteRequest("grant", "", true); });
        QTRY_COMPARE(storedCalls(), 2);
    }

    void talliesThatWaitAreWrittenAtTheEnd()
    {
        afterTallies([] {});
        m_writer->noteRequest("grant", "", true);
        m_writer.reset();
        QCOMPARE(storedCalls(), 2);
    }

    void anErrorIsStoredWithTheRowOfItsCall()
    {
        std::vector<ServiceHealth> stored;
        afterTallies([&] {
            m_writer->noteHealth({.service = "items", .lastError = now(), .errorCode = "upstream_down"});
            m_writer->commit(std::make_shared<AuditRow>(),
                             [&](const Result<>&) { stored = m_store->health().orThrow(); });
        });
        QTRY_COMPARE(stored.size(), 1U);
        QCOMPARE(stored.front().errorCode, "upstream_down");
    }

    void aRowSentTwiceInOneGroupIsAddedOnce()
    {
        const auto row = std::make_shared<AuditRow>();
        int told = 0;
        for (int i = 0; i < 2; ++i)
            m_writer->commit(row, [&](const Result<>& written) { told += written ? 1 : 0; });
        QTRY_COMPARE(told, 2);
        QCOMPARE(m_store->list({}, 10).orThrow().size(), 1U);
    }
};

AIK_SUITE(AuditWriterTest)

} // namespace aik::test

#include "AuditWriterTest.moc"
