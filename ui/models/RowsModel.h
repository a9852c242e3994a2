#pragma once

#include "ui/theme/Theme.h"
#include "ui/widgets/Badge.h"

#include <QAbstractTableModel>

namespace aik::ui {

/// What a Table paints in one cell: text with an optional icon and second line, or a badge.
struct Cell {
    QString text;
    QString secondLine;
    QString iconName;
    std::optional<Tone> badge;
    TextStyle style = TextStyle::Body;

    static Cell of(const Status& status)
    {
        return {.text = status.text, .iconName = status.iconName, .badge = status.tone};
    }
    static Cell muted(const QString& text) { return {.text = text, .style = TextStyle::Muted}; }
};

/// The model behind a Table. Text is given to screen readers; the Table asks for whole cells.
class CellModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int width = 0;     ///< 0 shares the room that is left.
        int shownFrom = 0; ///< The width of table below which it is left out.
        bool isNumber = false;
    };

    CellModel(QList<Column> columns, QObject* parent);

    const QList<Column>& columns() const { return m_columns; }
    virtual Cell cell(int row, int column) const = 0;
    /// What the row stands for. It lets a selection outlast a reset.
    virtual QString idOf(int row) const = 0;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<Column> m_columns;
};

/// A list that is small enough to be replaced whole.
class RowsModel : public CellModel {
    Q_OBJECT

public:
    struct Row {
        QString id;
        QList<Cell> cells;
    };

    using CellModel::CellModel;

    /// Where the ids are the same as before, views keep their place.
    void setRows(QList<Row> rows);

    Cell cell(int row, int column) const override { return m_rows[row].cells.value(column); }
    QString idOf(int row) const override { return m_rows[row].id; }
    int rowCount(const QModelIndex& parent = {}) const override;

private:
    QList<Row> m_rows;
};

} // namespace aik::ui
