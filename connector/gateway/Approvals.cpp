#include "gateway/Approvals.h"

#include <QTimer>

namespace aik {

quint64 Approvals::ask(ApprovalRequest request, std::function<void(Decision)> decided)
{
    const quint64 id = request.id = ++m_lastId;
    if (!m_windowListens) {
        decided(Decision::NobodyToAsk);
        return id;
    }
    request.deadline = now() + m_patience;
    m_waiting.emplace(id, std::move(decided));
    QTimer::singleShot(m_patience, Qt::PreciseTimer, this, [this, id] { answer(id, Decision::TimedOut); });
    emit asked(request);
    return id;
}

void Approvals::answer(quint64 id, Decision decision)
{
    if (const auto waiting = m_waiting.extract(id)) {
        emit settled(id);
        waiting.mapped()(decision);
    }
}

void Approvals::withdraw(quint64 id)
{
    if (m_waiting.erase(id) > 0)
        emit settled(id);
}

} // namespace aik
