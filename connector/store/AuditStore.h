#pragma once

#include "store/ActivityChart.h"
#include "store/AuditScan.h"

#include <map>
#include <vector>

namespace aik {

/// What one commit writes.
struct AuditBatch {
    /// A row without an id is added and gets one; a row with an id has its outcome and count updated.
    std::vector<AuditRow*> rows;
    /// By grant id. Counts are added to those stored.
    std::map<std::string, GrantUsage, std::less<>> usage;
    /// Members that are empty keep their stored values.
    std::vector<ServiceHealth> health;

    bool isEmpty() const { return rows.empty() && usage.empty() && health.empty(); }
};

/// audit.db. One object for each thread. The file is opened on first use and again after each failure, so a
/// store that cannot be written stops nothing else and recovers without a restart.
class AuditStore {
public:
    explicit AuditStore(QString path);

    Result<> open();
    /// Proves by a real commit that rows can be written.
    Result<> checkWritable();

    /// All or nothing.
    Result<> write(const AuditBatch& batch);
    Result<> append(AuditRow row);

    /// `visitor` must not use this store.
    Result<> visit(const AuditFilter& filter, Order order, const AuditVisitor& visitor);
    /// An empty `service` charts all.
    Result<ActivityChart> chart(const ChartWindow& window, const std::string& service = {});
    /// From the oldest row to the newest.
    Result<IdRange> ids();
    /// Newest first.
    Result<std::vector<AuditRow>> list(const AuditFilter& filter, int limit, std::int64_t offset = 0);
    /// By grant id.
    Result<std::map<std::string, GrantUsage, std::less<>>> usage();
    Result<std::vector<ServiceHealth>> health();
    /// Differs from its last value when another connection has written.
    Result<std::int64_t> version();

    /// Deletes in small commits, so that a running instance is never kept waiting. Gives the number of rows.
    Result<std::int64_t> prune(Timestamp before);

    /// Brings the index, which keeps a large audit quick to search, up to date. It can take seconds.
    Result<> updateIndex(const std::function<bool()>& mayGoOn);

private:
    QString indexPath() const;
    void discardIndex() const;

    template <typename Steps>
    auto withDatabase(Steps&& steps);

    QString m_path;
    std::unique_ptr<Database> m_database;
};

} // namespace aik
