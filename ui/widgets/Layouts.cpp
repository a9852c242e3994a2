#include "ui/widgets/Layouts.h"

#include <QScrollArea>
#include <QWidget>

namespace aik::ui {
namespace {

template <typename Layout>
Layout* filledWith(std::initializer_list<Item> items, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch, item.alignment);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

class FlowLayout : public QLayout {
public:
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false).height(); }
    QSize sizeHint() const override { return arrange({0, 0, QWIDGETSIZE_MAX, 0}, false); }
    QSize minimumSize() const override { return {0, sizeHint().height()}; }
    void setGeometry(const QRect& box) override
    {
        QLayout::setGeometry(box);
        arrange(box, true);
    }

private:
    QSize arrange(const QRect& box, bool moves) const
    {
        QPoint next;
        QSize used(0, 0);
        for (QLayoutItem* item : m_items) {
            if (item->isEmpty())
                continue;
            const QSize size = item->sizeHint().boundedTo({box.width(), QWIDGETSIZE_MAX});
            if (next.x() > 0 && next.x() + size.width() > box.width())
                next = {0, used.height() + spacing()};
            if (moves)
                item->setGeometry({box.topLeft() + next, size});
            used = used.expandedTo(size + QSize(next.x(), next.y()));
            next.rx() += size.width() + spacing();
        }
        return used;
    }

    QList<QLayoutItem*> m_items;
};

} // namespace

QHBoxLayout* row(std::initializer_list<Item> items, int spacing)
{
    return filledWith<QHBoxLayout>(items, spacing);
}

QVBoxLayout* column(std::initializer_list<Item> items, int spacing)
{
    return filledWith<QVBoxLayout>(items, spacing);
}

QLayout* flow(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* layout = new FlowLayout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

QWidget* boxed(QLayout* layout)
{
    auto* box = new QWidget;
    box->setLayout(layout);
    return box;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar takes its room from the margin and is invisible while idle, so the content never shifts.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QMargins margins = content->layout()->contentsMargins();
    margins.setRight(std::max(0, margins.right() - area->style()->pixelMetric(QStyle::PM_ScrollBarExtent)));
    content->layout()->setContentsMargins(margins);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* nested = item->layout()) {
            clearLayout(nested);
        }
    }
}

} // namespace aik::ui
