#include "ui/widgets/TabOrder.h"

#include <QLayout>

namespace aik::ui {
namespace {

QWidgetList widgetsIn(const QLayout* layout)
{
    QWidgetList widgets;
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        widgets += item->widget() ? QWidgetList{item->widget()} : widgetsIn(item->layout());
    }
    return widgets;
}

void collectStops(QWidget* widget, QWidgetList& stops)
{
    if (widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy())
        stops << widget;
    const QWidgetList laidOut = widgetsIn(widget->layout());
    for (QWidget* child :
         widget->layout() ? laidOut : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow())
            collectStops(child, stops);
    }
}

} // namespace

void orderTabsAsLaidOut(QWidget* window)
{
    QWidgetList stops;
    collectStops(window, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace aik::ui
