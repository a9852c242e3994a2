#include "ui/backend/AuditFeed.h"

namespace aik::ui {
namespace {

constexpr int feedPageSize = 200;

/// A write's row gets its outcome later, so this many of the last rows are read again.
constexpr int feedOverlap = 150;

} // namespace

AuditFeed::AuditFeed(Backend& backend, QObject* parent)
    : QObject(parent)
    , m_backend(backend)
    , m_model(new AuditModel(this))
{
}

void AuditFeed::load(const AuditFilter& filter)
{
    m_filter = filter;
    m_wanted.clear();
    want(Fetch::First);
}

void AuditFeed::fetchNewer()
{
    want(Fetch::Newer);
}

void AuditFeed::fetchOlder()
{
    if (m_hasOlder && m_model->rowCount() < AuditModel::capacity)
        want(Fetch::Older);
}

void AuditFeed::want(Fetch fetch)
{
    if (m_isBusy)
        m_wanted.insert(fetch);
    else
        start(fetch);
}

void AuditFeed::start(Fetch fetch)
{
    AuditFilter filter = m_filter;
    if (fetch == Fetch::Newer)
        filter.afterId = std::max<std::int64_t>(0, m_newestId - feedOverlap);
    if (fetch == Fetch::Older && !m_model->rows().empty())
        filter.beforeId = m_model->rows().back().id;

    const auto read = [filter](Workspace& workspace) {
        return attempt([&] {
            const std::vector<AuditRow> newest = workspace.audit().list({}, 1).orThrow();
            return Batch{workspace.audit().list(filter, feedPageSize).orThrow(), filter.afterId.value_or(0),
                         newest.empty() ? 0 : newest.front().id};
        });
    };
    m_isBusy = true;
    m_backend.query<Batch>(this, read, [this, fetch](Result<Batch> batch) {
        if (!batch)
            emit failed(batch.error());
        else if (!m_wanted.contains(Fetch::First))
            take(fetch, *batch);
        m_isBusy = false;
        if (!m_wanted.empty())
            start(m_wanted.extract(m_wanted.begin()).value());
    });
}

void AuditFeed::take(Fetch fetch, const Batch& batch)
{
    const bool isFull = std::ssize(batch.rows) == feedPageSize;
    if (fetch == Fetch::Older) {
        m_hasOlder = isFull;
        m_model->appendOlder(batch.rows);
        return;
    }
    const bool leavesGap = isFull && batch.rows.back().id > m_newestId;
    if (fetch == Fetch::First || leavesGap || batch.newestId < m_newestId) {
        m_hasOlder = isFull;
        m_model->reset(batch.rows);
    } else {
        m_model->renew(batch.rows, isFull ? batch.rows.back().id - 1 : batch.afterId);
    }
    m_newestId = batch.newestId;
    emit fetched();
}

} // namespace aik::ui
