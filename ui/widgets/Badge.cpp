#include "ui/widgets/Badge.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

namespace aik::ui {

Badge::Badge(const Status& status, QWidget* parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setStatus(status);
}

void Badge::setStatus(const Status& status)
{
    m_status = status;
    setAccessibleName(status.text);
    updateGeometry();
    update();
}

QSize Badge::sizeHint() const
{
    return badgeSize(m_status.text);
}

void Badge::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (!m_status.text.isEmpty())
        paintBadge(painter, rect(), m_status.tone, m_status.text, m_status.iconName);
}

IconView::IconView(const QString& iconName, Tone tone, int size, QWidget* parent)
    : QWidget(parent)
    , m_name(iconName)
    , m_tone(tone)
{
    setFixedSize(size, size);
}

void IconView::setIcon(const QString& iconName, Tone tone)
{
    m_name = iconName;
    m_tone = tone;
    update();
}

void IconView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Colors& colors = Colors::current();
    const int inset = width() >= 28 ? width() / 4 - 1 : 0;
    if (inset > 0)
        paintBox(painter, rect(), width() / 4.0, colors.tint(m_tone));
    paintIcon(painter, rect().adjusted(inset, inset, -inset, -inset), m_name, colors.of(m_tone));
}

} // namespace aik::ui
