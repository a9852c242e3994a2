#include "server/Housekeeping.h"

#include "admin/AuditAdmin.h"
#include "store/AuditIndex.h"

namespace aik {

Housekeeping::Housekeeping(Workspace& workspace)
    : m_workspace(workspace)
{
    m_worker.setMaxThreadCount(1);
    m_timer.setTimerType(Qt::VeryCoarseTimer);
    m_timer.setInterval(std::chrono::seconds(5));
    connect(&m_timer, &QTimer::timeout, this, &Housekeeping::check);
}

Housekeeping::~Housekeeping()
{
    m_isEnding = true;
    m_worker.waitForDone();
}

void Housekeeping::start()
{
    m_timer.start();
    QTimer::singleShot(std::chrono::milliseconds(500), this, &Housekeeping::check);
}

void Housekeeping::check()
{
    const auto settings = m_workspace.settings().current();
    const auto ids = m_workspace.audit().ids();
    if (!settings || !ids || m_worker.activeThreadCount() > 0)
        return;
    const std::pair retention(std::chrono::floor<std::chrono::days>(now()),
                              (*settings)->preferences.retentionDays);
    const bool isRetentionDue =
        std::exchange(m_retentionApplied, retention) != retention && retention.second > 0;
    // The oldest id moves when rows are pruned, which discards the index.
    const std::pair position(ids->first, ids->last / AuditIndex::spanRows);
    if (std::exchange(m_indexedFor, position) == position && !isRetentionDue)
        return;
    // Neither is urgent: a failure shows in the calls that the same cause refuses, and searching works
    // without.
    m_worker.start([this, isRetentionDue] {
        const auto own = Workspace::openBeside(m_workspace);
        if (!own)
            return;
        if (isRetentionDue)
            (void)applyRetention(**own);
        (void)(*own)->audit().updateIndex([this] { return !m_isEnding; });
    });
}

} // namespace aik
