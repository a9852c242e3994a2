#include "ui/models/AuditModel.h"

#include "ui/models/Wording.h"

namespace aik::ui {

AuditModel::AuditModel(QObject* parent)
    : CellModel({{tr("Time"), 84},
                 {tr("Who"), 140, 520},
                 {tr("What")},
                 {tr("Service"), 130, 700},
                 {tr("Outcome"), 116},
                 {tr("Took"), 84, 620, true}},
                parent)
{
}

void AuditModel::reset(const std::vector<AuditRow>& rows)
{
    beginResetModel();
    m_rows.assign(rows.begin(), rows.end());
    m_rows.resize(std::min<std::size_t>(m_rows.size(), capacity));
    endResetModel();
}

void AuditModel::renew(const std::vector<AuditRow>& rows, std::int64_t afterId)
{
    const std::int64_t newestHeld = m_rows.empty() ? 0 : m_rows.front().id;
    const auto repeated =
        std::ranges::find_if(rows, [&](const AuditRow& row) { return row.id <= newestHeld; });
    const auto kept = std::ranges::find_if(m_rows, [&](const AuditRow& row) { return row.id <= afterId; });
    if (!std::equal(repeated, rows.end(), m_rows.begin(), kept,
                    [](const AuditRow& left, const AuditRow& right) { return left.id == right.id; })) {
        std::vector<AuditRow> all = rows;
        all.insert(all.end(), kept, m_rows.end());
        return reset(all);
    }

    if (repeated != rows.end()) {
        std::copy(repeated, rows.end(), m_rows.begin());
        emit dataChanged(index(0, 0), index(int(rows.end() - repeated) - 1, columnCount() - 1));
    }
    if (repeated != rows.begin()) {
        beginInsertRows({}, 0, int(repeated - rows.begin()) - 1);
        m_rows.insert(m_rows.begin(), rows.begin(), repeated);
        endInsertRows();
    }
    if (rowCount() > capacity) {
        beginRemoveRows({}, capacity, rowCount() - 1);
        m_rows.resize(capacity);
        endRemoveRows();
    }
}

void AuditModel::appendOlder(const std::vector<AuditRow>& rows)
{
    const int count = std::min(int(rows.size()), capacity - rowCount());
    if (count <= 0)
        return;
    beginInsertRows({}, rowCount(), rowCount() + count - 1);
    m_rows.insert(m_rows.end(), rows.begin(), rows.begin() + count);
    endInsertRows();
}

const AuditRow* AuditModel::find(const QString& id) const
{
    const auto found = std::ranges::find(m_rows, id.toLongLong(), &AuditRow::id);
    return found == m_rows.end() ? nullptr : &*found;
}

Cell AuditModel::cell(int row, int column) const
{
    const AuditRow& event = m_rows[row];
    switch (column) {
    case 0: {
        const QDateTime local = toDateTime(event.time).toLocalTime();
        return Cell::muted(local.date() == QDate::currentDate() ? local.toString("HH:mm:ss")
                                                                : Wording::day(event.time));
    }
    case 1:
        return {Wording::actor(event)};
    case 2: {
        const QString what = toQString(event.tool.empty() ? event.action : event.tool);
        return {.text = event.count > 1 ? tr("%1 × %2").arg(Wording::count(event.count), what) : what,
                .style = TextStyle::Code};
    }
    case 3:
        return {toQString(event.service)};
    case 4:
        return Cell::of(Wording::status(event.outcome));
    default:
        return Cell::muted(event.duration.count() > 0 ? Wording::duration(event.duration) : QString());
    }
}

int AuditModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

} // namespace aik::ui
