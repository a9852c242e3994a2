#include "gateway/AuditWriter.h"

#include "base/Steps.h"

#include <set>

namespace aik {
namespace {

/// Less than it takes to start a command that would read them.
constexpr std::chrono::milliseconds tallyInterval{5};

} // namespace

AuditWriter::AuditWriter(AuditStore& store)
    : m_store(store)
{
    m_tallyTimer.setSingleShot(true);
    m_tallyTimer.setTimerType(Qt::PreciseTimer);
    m_tallyTimer.setInterval(tallyInterval);
    connect(&m_tallyTimer, &QTimer::timeout, this, [this] {
        m_talliesDue = {};
        scheduleFlush();
    });
}

AuditWriter::~AuditWriter()
{
    m_talliesDue = {};
    if (const Group last = takeGroup(); !last.batch.isEmpty())
        (void)m_store.write(last.batch);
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
    GrantUsage& usage = m_tallies.usage[grantId];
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
    if (health.lastError)
        m_talliesDue = {};
    else
        std::erase_if(m_tallies.health, [&](const ServiceHealth& earlier) {
            return !earlier.lastError && earlier.service == health.service
                   && earlier.serviceKey == health.serviceKey;
        });
    m_tallies.health.push_back(std::move(health));
    scheduleFlush();
}

void AuditWriter::scheduleFlush()
{
    if (!std::exchange(m_isScheduled, true))
        queueStep(this, [this] { flush(); });
}

AuditWriter::Group AuditWriter::takeGroup()
{
    Group group{.pending = std::exchange(m_pending, {})};
    if (const auto time = Clock::now(); time >= m_talliesDue && !m_tallies.isEmpty()) {
        group.batch = std::exchange(m_tallies, {});
        m_talliesDue = time + tallyInterval;
        m_tallyTimer.stop();
    } else if (!m_tallies.isEmpty() && !m_tallyTimer.isActive()) {
        m_tallyTimer.start();
    }
    // A counted row, or a call that is cancelled at once, is sent more than once.
    std::set<const AuditRow*> taken;
    for (const Pending& each : group.pending) {
        if (taken.insert(each.row.get()).second)
            group.batch.rows.push_back(each.row.get());
    }
    return group;
}

void AuditWriter::flush()
{
    m_isScheduled = false;
    const Group group = takeGroup();
    if (group.batch.isEmpty())
        return;
    const Result<> written = m_store.write(group.batch);
    // Tallies overwrite their pages, so a disk that takes them may still have no room for a row.
    if (!written || !group.batch.rows.empty())
        m_isFailing = !written;
    for (const Pending& each : group.pending)
        each.done(written);
}

} // namespace aik
