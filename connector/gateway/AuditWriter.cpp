#include "gateway/AuditWriter.h"

#include <set>

namespace aik {
namespace {

constexpr std::size_t mostRowsWrittenInPlace = 4;

} // namespace

AuditWriter::AuditWriter(AuditStore& store)
    : m_store(store)
{
}

AuditWriter::~AuditWriter()
{
    m_asideThread.waitForDone();
    if (m_aside)
        takeAside();
    if (m_isScheduled)
        (void)m_store.write(takeGroup().batch);
}

void AuditWriter::commit(std::shared_ptr<AuditRow> row, Callback<> done)
{
    m_next.pending.push_back({std::move(row), std::move(done)});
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
    GrantUsage& usage = m_next.batch.usage[grantId];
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
        std::erase_if(m_next.batch.health, [&](const ServiceHealth& earlier) {
            return !earlier.lastError && earlier.service == health.service
                   && earlier.serviceKey == health.serviceKey;
        });
    m_next.batch.health.push_back(std::move(health));
    scheduleFlush();
}

void AuditWriter::scheduleFlush()
{
    if (!std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(this, &AuditWriter::flush, Qt::QueuedConnection);
}

AuditWriter::Group AuditWriter::takeGroup()
{
    // A counted row, or a call that is cancelled at once, is sent more than once.
    std::set<const AuditRow*> taken;
    for (const Pending& each : m_next.pending) {
        if (taken.insert(each.row.get()).second)
            m_next.batch.rows.push_back(each.row.get());
    }
    return std::exchange(m_next, {});
}

void AuditWriter::flush()
{
    if (m_aside || !std::exchange(m_isScheduled, false))
        return;
    Group group = takeGroup();
    if (group.batch.rows.size() > mostRowsWrittenInPlace)
        return writeAside(std::move(group));
    tell(group, m_store.write(group.batch));
}

void AuditWriter::writeAside(Group group)
{
    m_aside = std::move(group);
    m_asideRows.clear();
    for (const AuditRow* row : m_aside->batch.rows)
        m_asideRows.push_back(*row);
    m_asideThread.start([this, batch = m_aside->batch]() mutable {
        for (std::size_t i = 0; i < batch.rows.size(); ++i)
            batch.rows[i] = &m_asideRows[i];
        const auto finish = [this, written = m_store.write(batch)] {
            const Group done = takeAside();
            if (m_isScheduled)
                QMetaObject::invokeMethod(this, &AuditWriter::flush, Qt::QueuedConnection);
            tell(done, written);
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

AuditWriter::Group AuditWriter::takeAside()
{
    for (std::size_t i = 0; i < m_asideRows.size(); ++i)
        m_aside->batch.rows[i]->id = m_asideRows[i].id;
    return *std::exchange(m_aside, std::nullopt);
}

void AuditWriter::tell(const Group& group, const Result<>& written)
{
    m_isFailing = !written;
    for (const Pending& each : group.pending)
        each.done(written);
}

} // namespace aik
