#pragma once

#include "ui/models/RowsModel.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/EmptyState.h"

#include <QTableView>

namespace aik::ui {

/// A card with rows to pick from, or an empty state while there are none. The view is named `objectName`.
class Table : public Card {
    Q_OBJECT

public:
    enum class Lines { One, Two };

    Table(const QString& objectName, const QString& accessibleName, CellModel* model, Lines lines);

    EmptyState* emptyState() const { return m_empty; }
    QTableView* view() const { return m_view; }
    /// Makes it as tall as its rows, for a page that scrolls.
    void fitToRows();

signals:
    /// By a click, Enter or Space.
    void opened(const QString& id);
    /// By any means, the arrow keys too.
    void selected(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRowsOrReason();
    void restoreSelection();
    void fitColumns();

    CellModel* m_model;
    QTableView* m_view;
    EmptyState* m_empty;
    QString m_currentId;
    bool m_fitsToRows = false;
};

} // namespace aik::ui
