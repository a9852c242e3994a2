#include "ui/widgets/Label.h"

#include <QEvent>
#include <QPainter>

namespace aik::ui {

Label::Label(const QString& text, TextStyle style, QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setFont(fontFor(style));
    if (style == TextStyle::Muted || style == TextStyle::Small)
        setForegroundRole(QPalette::PlaceholderText);
    setText(text);
}

Label* Label::elided(Qt::TextElideMode mode)
{
    m_elide = mode;
    setWordWrap(false);
    return this;
}

Label* Label::selectable()
{
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    return this;
}

void Label::setTextOrHide(const QString& text)
{
    setText(text);
    setHidden(text.isEmpty());
}

QSize Label::minimumSizeHint() const
{
    const QSize size = QLabel::minimumSizeHint();
    return {std::min(size.width(), 48), size.height()};
}

bool Label::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_elide != Qt::ElideNone)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event)
{
    if (m_elide == Qt::ElideNone)
        return QLabel::paintEvent(event);
    QPainter(this).drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), m_elide, contentsRect().width() + 1));
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

} // namespace aik::ui
