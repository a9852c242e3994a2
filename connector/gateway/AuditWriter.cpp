#include "gateway/AuditWriter.h"

#include <set>

namespace aik {

AuditWriter::AuditWriter(AuditStore& store)
    : m_store(store)
{
}

AuditWriter::~AuditWriter()
{
    if (m_isScheduled)
        (void)m_store.write(takeBatch());
}

void AuditWriter::commit(std::shared_ptr<AuditRow> row, Callback<> done)
{
    m_pending.push_back({std::move(row), std::move(done)});
    scheduleFlush();
}

void AuditWriter::commitCounted(AuditRow row, Callback<> done)
{
    auto& counted = m_countedRows[row.grantId + ' ' + row.code];
    if (counted && row.time - counted->time < std::chrono::hours(1))
        ++counted->count;
    else
        counted = std::make_shared<AuditRow>(std::move(row));
    commit(counted, std::move(done));
}

void AuditWriter::noteRequest(const std::string& grantId, const std::string& client, bool isCall)
{
    GrantUsage& usage = m_batch.usage[grantId];
    ++usage.requests;
    usage.lastUsed = now();
    if (isCall) {
        ++usage.calls;
        usage.lastCall = usage.lastUsed;
    }
    if (!client.empty())
        usage.client = client;
    scheduleFlush();
}

void AuditWriter::noteHealth(ServiceHealth health)
{
    // A success says all that the success before it said, so a busy service costs one write for each commit.
    if (!health.lastError)
        std::erase_if(m_batch.health, [&](const ServiceHealth& earlier) {
            return !earlier.lastError && earlier.service == health.service
                   && earlier.serviceKey == health.serviceKey;
        });
    m_batch.health.push_back(std::move(health));
    scheduleFlush();
}

void AuditWriter::scheduleFlush()
{
    if (!std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(this, &AuditWriter::flush, Qt::QueuedConnection);
}

AuditBatch AuditWriter::takeBatch()
{
    // A counted row, or a call that is cancelled at once, is sent more than once.
    std::set<const AuditRow*> taken;
    for (const Pending& each : m_pending) {
        if (taken.insert(each.row.get()).second)
            m_batch.rows.push_back(each.row.get());
    }
    return std::exchange(m_batch, {});
}

void AuditWriter::flush()
{
    m_isScheduled = false;
    const Result<> written = m_store.write(takeBatch());
    m_isFailing = !written;
    for (const Pending& each : std::exchange(m_pending, {}))
        each.done(written);
}

} // namespace aik
