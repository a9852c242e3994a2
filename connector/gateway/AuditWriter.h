#pragma once

#include "store/AuditStore.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace aik {

/// Commits audit rows in groups, once per turn of the event loop, and tells each sender afterwards. A small
/// group is written at once, which is quickest for its senders. A large one shows that the connector is busy,
/// so it is written on another thread while this one goes on serving.
class AuditWriter : public QObject {
    Q_OBJECT

public:
    explicit AuditWriter(AuditStore& store);
    ~AuditWriter() override;

    /// Adds the row, or updates it where it has been written before.
    void commit(std::shared_ptr<AuditRow> row, Callback<> done);

    /// For refusals that anyone can cause at will: like ones within an hour share a row, which counts them.
    void commitCounted(AuditRow row, Callback<> done);

    /// These go with the next commit. `client` is empty where the request did not declare one.
    void noteRequest(const std::string& grantId, const std::string& client, bool isCall);
    void noteHealth(ServiceHealth health);

    /// Whether the last commit failed.
    bool isFailing() const { return m_isFailing; }

private:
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
    void writeAside(Group group);
    Group takeAside();
    void tell(const Group& group, const Result<>& written);

    AuditStore& m_store;
    Group m_next;
    std::optional<Group> m_aside;      ///< Being written. Groups are written in order, so the next one waits.
    std::vector<AuditRow> m_asideRows; ///< Copies, since a sender may change its row meanwhile.
    QThreadPool m_asideThread;
    std::map<std::string, std::shared_ptr<AuditRow>> m_countedRows;
    bool m_isScheduled = false;
    bool m_isFailing = false;
};

} // namespace aik
