#include "ui/widgets/Card.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

Card::Card(const QString& title, const QString& subtitle, QWidget* parent)
    : QWidget(parent)
    , m_body(column({}, 12))
{
    constexpr int padding = metrics::cardPadding;
    m_body->setContentsMargins(padding, padding, padding, padding);
    setLayout(m_body);
    if (title.isEmpty())
        return;
    setAccessibleName(title);
    QVBoxLayout* words = column({new Label(title, TextStyle::Heading)}, 4);
    if (!subtitle.isEmpty())
        words->addWidget(new Label(subtitle, TextStyle::Muted));
    m_heading = row({{words, 1}});
    add(m_heading);
}

void Card::addToHeading(QWidget* widget)
{
    m_heading->addWidget(widget, 0, Qt::AlignVCenter);
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), metrics::radius, Colors::current().surface, Colors::current().border);
}

QWidget* divider()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace aik::ui
