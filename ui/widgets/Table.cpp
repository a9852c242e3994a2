#include "ui/widgets/Table.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace aik::ui {
namespace {

constexpr int cellPadding = 12;

class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(QTableView* view, const CellModel* model)
        : QStyledItemDelegate(view)
        , m_view(view)
        , m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setClipRect(option.rect, Qt::IntersectClip);
        paintRow(*painter, option, index.row());
        const Cell cell = m_model->cell(index.row(), index.column());
        const QRect box = option.rect.adjusted(
            cellPadding, 0, m_model->columns()[index.column()].isNumber ? -cellPadding : -4, -1);
        if (cell.badge) {
            const QSize size = badgeSize(cell.text).boundedTo(box.size());
            paintBadge(*painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, size, box),
                       *cell.badge, cell.text, cell.iconName);
        } else {
            paintWords(*painter, box, cell,
                       m_model->columns()[index.column()].isNumber ? Qt::AlignRight : Qt::AlignLeft);
        }
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        const Cell cell = index.isValid() ? m_model->cell(index.row(), index.column()) : Cell{};
        const bool isCut = std::max(option.fontMetrics.horizontalAdvance(cell.text),
                                    option.fontMetrics.horizontalAdvance(cell.secondLine))
                           > option.rect.width() - 56;
        QToolTip::showText(event->globalPos(),
                           isCut ? plainToolTip((cell.text + '\n' + cell.secondLine).trimmed()) : QString(),
                           view);
        return true;
    }

private:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, int row) const
    {
        const Colors& colors = Colors::current();
        const QRect whole(0, option.rect.y(), m_view->viewport()->width(), option.rect.height());
        if (option.state & QStyle::State_Selected)
            painter.fillRect(whole, colors.tint(Tone::Accent));
        else if (option.state & QStyle::State_MouseOver)
            painter.fillRect(whole, mixed(colors.surface, colors.text, 0.03F));
        if (row + 1 < m_model->rowCount() || m_view->viewport()->height() > whole.bottom() + 1)
            painter.fillRect(0, whole.bottom(), whole.width(), 1, mixed(colors.border, colors.surface, 0.4F));
        if (m_view->hasFocus() && m_view->currentIndex().row() == row
            && m_view->window()->testAttribute(Qt::WA_KeyboardFocusChange))
            paintFocusRing(painter, whole, 4);
    }

    static void paintWords(QPainter& painter, QRect box, const Cell& cell, Qt::Alignment side)
    {
        const Colors& colors = Colors::current();
        if (!cell.iconName.isEmpty()) {
            paintIcon(painter, {box.x(), box.center().y() - 8, 18, 18}, cell.iconName, colors.muted);
            box.setLeft(box.left() + 30);
        }
        const auto write = [&](const QString& text, TextStyle style, const QRect& line, Qt::Alignment level) {
            painter.setFont(fontFor(style));
            painter.setPen(style == TextStyle::Muted || style == TextStyle::Small ? colors.muted
                                                                                  : colors.text);
            painter.drawText(line, int(side | level) | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text.left(300), Qt::ElideRight, line.width()));
        };
        if (cell.secondLine.isEmpty())
            return write(cell.text, cell.style, box, Qt::AlignVCenter);
        write(cell.text, cell.style, box.adjusted(0, 0, 0, -box.height() / 2), Qt::AlignBottom);
        write(cell.secondLine, TextStyle::Small, box.adjusted(0, box.height() / 2 + 3, 0, 0), Qt::AlignTop);
    }

    QTableView* m_view;
    const CellModel* m_model;
};

} // namespace

Table::Table(const QString& objectName, const QString& accessibleName, CellModel* model, Lines lines)
    : m_model(model)
    , m_view(named(new QTableView, objectName, accessibleName))
    , m_empty(new EmptyState)
{
    setFocusProxy(m_view);
    m_view->setModel(model);
    m_view->setItemDelegate(new CellPainter(m_view, model));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->viewport()->setAutoFillBackground(false);
    m_view->viewport()->setAttribute(Qt::WA_Hover);
    m_view->viewport()->installEventFilter(this);
    m_view->installEventFilter(this);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(
        lines == Lines::Two ? std::max(52, 2 * fontMetrics().height() + 20)
                            : std::max(metrics::rowHeight, fontMetrics().height() + 16));
    m_view->horizontalHeader()->setSectionsClickable(false);
    m_view->horizontalHeader()->viewport()->setAutoFillBackground(false);

    body()->setContentsMargins(1, 1, 1, 4);
    add(m_view, 1);
    add(m_empty, 1);
    showRowsOrReason();

    for (const auto changed : {&CellModel::rowsInserted, &CellModel::rowsRemoved})
        connect(model, changed, this, &Table::showRowsOrReason);
    connect(model, &CellModel::modelReset, this, &Table::restoreSelection);
    connect(m_view, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit opened(m_model->idOf(index.row())); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                m_view->viewport()->update();
                if (!index.isValid() || m_model->idOf(index.row()) == m_currentId)
                    return;
                m_currentId = m_model->idOf(index.row());
                emit selected(m_currentId);
            });
}

void Table::fitToRows()
{
    m_fitsToRows = true;
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showRowsOrReason();
}

void Table::showRowsOrReason()
{
    const int rows = m_model->rowCount();
    m_view->setHidden(rows == 0);
    m_empty->setHidden(rows > 0);
    if (m_fitsToRows)
        m_view->setFixedHeight(metrics::rowHeight + rows * m_view->verticalHeader()->defaultSectionSize());
}

void Table::restoreSelection()
{
    showRowsOrReason();
    fitColumns();
    for (int row = 0; !m_currentId.isEmpty() && row < m_model->rowCount(); ++row) {
        if (m_model->idOf(row) == m_currentId)
            m_view->selectRow(row);
    }
}

void Table::fitColumns()
{
    // Widths are given for a font of this height, and grow with a larger one.
    const double scale = std::max(1.0, fontMetrics().height() / 17.0);
    QHeaderView* header = m_view->horizontalHeader();
    for (int index = 0; index < m_model->columnCount(); ++index) {
        const CellModel::Column& column = m_model->columns()[index];
        header->setSectionHidden(index, m_view->width() < column.shownFrom * scale);
        header->setSectionResizeMode(index, column.width > 0 ? QHeaderView::Fixed : QHeaderView::Stretch);
        if (column.width > 0)
            header->resizeSection(index,
                                  std::max(int(column.width * scale),
                                           fontMetrics().horizontalAdvance(column.title) + 2 * cellPadding));
    }
}

bool Table::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_view && event->type() == QEvent::Resize)
        fitColumns();
    if (watched != m_view || event->type() != QEvent::KeyPress || !m_view->currentIndex().isValid())
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
        return false;
    emit opened(m_model->idOf(m_view->currentIndex().row()));
    return true;
}

} // namespace aik::ui
