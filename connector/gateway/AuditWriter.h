#pragma once

#include "store/AuditStore.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace aik {

/// Commits audit rows in groups, of those that are ready together, and tells each sender afterwards.
class AuditWriter : public QObject {
    Q_OBJECT

public:
    explicit AuditWriter(AuditStore& store);
    ~AuditWriter() override;

    /// Adds the row, or updates it where it has been written before.
    void commit(std::shared_ptr<AuditRow> row, Callback<> done);

    /// For refusals that anyone can cause at will: like ones within an hour share a row, which counts them.
    void commitCounted(AuditRow row, Callback<> done);

    /// These tallies go with the next commit. Since each costs it a page, they wait a few milliseconds where
    /// others have just been written, unless there is an error. `client` is empty where the request did not
    /// declare one.
    void noteRequest(const std::string& grantId, const std::string& client, bool isCall);
    void noteHealth(ServiceHealth health);

    /// Whether the last commit failed.
    bool isFailing() const { return m_isFailing; }

private:
    using Clock = std::chrono::steady_clock;

    struct Pending {
        std::shared_ptr<AuditRow> row;
        Callback<> done;
    };

    struct Group {
        AuditBatch batch;
        std::vector<Pending> pending;
    };

    void scheduleFlush();
    Group takeGroup();
    void flush();

    AuditStore& m_store;
    std::vector<Pending> m_pending;
    AuditBatch m_tallies;
    Clock::time_point m_talliesDue;
    QTimer m_tallyTimer{this};
    std::map<std::string, std::shared_ptr<AuditRow>> m_countedRows;
    bool m_isScheduled = false;
    bool m_isFailing = false;
};

} // namespace aik
