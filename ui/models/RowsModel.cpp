#include "ui/models/RowsModel.h"

namespace aik::ui {

CellModel::CellModel(QList<Column> columns, QObject* parent)
    : QAbstractTableModel(parent)
    , m_columns(std::move(columns))
{
}

int CellModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant CellModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return cell(index.row(), index.column()).text;
    if (role == Qt::AccessibleDescriptionRole)
        return cell(index.row(), index.column()).secondLine;
    return {};
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(m_columns[section].isNumber ? Qt::AlignRight : Qt::AlignLeft);
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

void RowsModel::setRows(QList<Row> rows)
{
    const bool hasSameIds = std::equal(rows.cbegin(), rows.cend(), m_rows.cbegin(), m_rows.cend(),
                                       [](const Row& left, const Row& right) { return left.id == right.id; });
    if (hasSameIds && !rows.isEmpty()) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int RowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

} // namespace aik::ui
