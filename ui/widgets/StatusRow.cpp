#include "ui/widgets/StatusRow.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

StatusRow::StatusRow(const QString& objectName, const QString& iconName, const QString& title)
    : m_explanation(new Label({}, TextStyle::Muted))
    , m_badge(new Badge)
    , m_button(new ActionButton(objectName + "Action"))
{
    named(this, objectName, title);
    setLayout(row({new IconView(iconName, Tone::Neutral, 36),
                   {column({(new Label(title, TextStyle::Strong))->elided(), m_explanation}, 2), 1},
                   m_badge,
                   m_button},
                  12));
    // Wide enough for the usual actions, so that the buttons of a list form a column.
    m_button->setMinimumWidth(96);
}

void StatusRow::present(const Status& status, const QString& explanation)
{
    m_badge->setStatus(status);
    m_explanation->setText(explanation);
    m_button->hide();
}

void StatusRow::offer(const QString& text, std::function<void()> action)
{
    m_button->offer(text, std::move(action));
}

} // namespace aik::ui
