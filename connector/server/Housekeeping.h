#pragma once

#include "store/Workspace.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace aik {

/// What the serving instance does for the audit on the side: it keeps the index up and applies the retention.
class Housekeeping : public QObject {
    Q_OBJECT

public:
    explicit Housekeeping(Workspace& workspace);
    ~Housekeeping() override;

    void start();
    void stop() { m_timer.stop(); }

private:
    void check();

    Workspace& m_workspace;
    QTimer m_timer;
    QThreadPool m_worker;
    std::atomic<bool> m_isEnding = false;
    std::pair<std::int64_t, std::int64_t> m_indexedFor;
    std::pair<std::chrono::sys_days, int> m_retentionApplied;
};

} // namespace aik
