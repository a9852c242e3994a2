#include "gateway/AuditWriter.h"

#include <algorithm>

namespace aik {

AuditWriter::AuditWriter(AuditStore& store)
    : m_store(store)
{
}

AuditWriter::~AuditWriter()
{
    if (m_isScheduled)
        (void)m_store.write(m_batch);
}

void AuditWriter::commit(std::shared_ptr<AuditRow> row, Callback<> done)
{
    if (std::find(m_batch.rows.begin(), m_batch.rows.end(), row.get()) == m_batch.rows.end())
        m_batch.rows.push_back(row.get());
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

void AuditWriter::flush()
{
    m_isScheduled = false;
    const std::vector<Pending> pending = std::exchange(m_pending, {});
    const Result<> written = m_store.write(std::exchange(m_batch, {}));
    m_isFailing = !written;
    for (const Pending& each : pending)
        each.done(written);
}

} // namespace aik
