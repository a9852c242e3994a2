#include "ui/widgets/Tile.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

Tile::Tile(const QString& objectName, const QString& iconName, const QString& title,
           const QString& explanation)
{
    named(this, objectName, title);
    setAccessibleDescription(explanation);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setLayout(row({new IconView(iconName, Tone::Accent, 36),
                   {column({Item::spring(), new Label(title, TextStyle::Strong),
                            new Label(explanation, TextStyle::Muted), Item::spring()},
                           2),
                    1}},
                  12));
    layout()->setContentsMargins(12, 12, 44, 12);
}

void Tile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Colors& colors = Colors::current();
    paintBox(painter, rect(), metrics::radius,
             underMouse() ? mixed(colors.surface, colors.accentText, 0.04F) : colors.surface,
             isChecked()    ? colors.accentText
             : underMouse() ? colors.controlBorder
                            : colors.border);
    QStyleOption mark;
    mark.initFrom(this);
    mark.rect = {width() - 32, (height() - metrics::iconSize) / 2, metrics::iconSize, metrics::iconSize};
    mark.state.setFlag(QStyle::State_On, isChecked());
    if (isCheckable())
        style()->drawPrimitive(QStyle::PE_IndicatorRadioButton, &mark, &painter, this);
    else
        paintIcon(painter, mark.rect, "forward", colors.muted);
    if (mark.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        paintFocusRing(painter, rect(), metrics::radius);
}

} // namespace aik::ui
