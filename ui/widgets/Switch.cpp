#include "ui/widgets/Switch.h"

#include "ui/theme/Painting.h"

namespace aik::ui {

Switch::Switch(const QString& objectName, const QString& accessibleName, QWidget* parent)
    : QCheckBox(parent)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Switch::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Colors& colors = Colors::current();
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    paintBox(painter, rect().adjusted(3, 3, -3, -3), 10,
             isChecked() ? colors.accent : mixed(colors.controlBorder, colors.muted, 0.3F));
    paintBox(painter, QRect(isChecked() ? 21 : 5, 5, 16, 16), 8, Qt::white);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintFocusRing(painter, rect(), 13);
}

} // namespace aik::ui
