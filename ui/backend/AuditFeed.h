#pragma once

#include "ui/backend/Backend.h"
#include "ui/models/AuditModel.h"

namespace aik::ui {

/// Keeps an AuditModel filled with the rows that match a filter. It has one query under way at most, and
/// each reads one page, so its cost does not grow with the traffic.
class AuditFeed : public QObject {
    Q_OBJECT

public:
    AuditFeed(Backend& backend, QObject* parent);

    AuditModel* model() const { return m_model; }
    /// Starts again from the newest row.
    void load(const AuditFilter& filter);
    void fetchNewer();
    void fetchOlder();

signals:
    void fetched();
    void failed(const aik::Error& error);

private:
    enum class Fetch { First, Newer, Older };
    struct Batch {
        std::vector<AuditRow> rows;
        std::int64_t afterId = 0;
        std::int64_t newestId = 0; ///< In the whole audit.
    };

    void want(Fetch fetch);
    void start(Fetch fetch);
    void take(Fetch fetch, const Batch& batch);

    Backend& m_backend;
    AuditModel* m_model;
    AuditFilter m_filter;
    std::set<Fetch> m_wanted;
    bool m_isBusy = false;
    bool m_hasOlder = false;
    std::int64_t m_newestId = 0;
};

} // namespace aik::ui
