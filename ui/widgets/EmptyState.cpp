#include "ui/widgets/EmptyState.h"

#include "ui/widgets/Layouts.h"

namespace aik::ui {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent)
    , m_icon(new IconView("info", Tone::Accent, 48))
    , m_title(new Label({}, TextStyle::Heading))
    , m_reason(new Label({}, TextStyle::Muted))
    , m_button(new ActionButton("emptyAction"))
{
    m_title->setObjectName("emptyTitle");
    m_title->setAlignment(Qt::AlignHCenter);
    m_reason->setAlignment(Qt::AlignHCenter);
    QVBoxLayout* middle = column({Item::spring(),
                                  {m_icon, 0, Qt::AlignHCenter},
                                  column({m_title, m_reason}, 4),
                                  {m_button, 0, Qt::AlignHCenter},
                                  Item::spring()},
                                 16);
    setLayout(row({Item::spring(), {middle, 4}, Item::spring()}));
    layout()->setContentsMargins(0, 16, 0, 16);
}

void EmptyState::present(const QString& iconName, const QString& title, const QString& reason,
                         const QString& actionText, std::function<void()> action)
{
    m_icon->setIcon(iconName, Tone::Accent);
    m_title->setText(title);
    m_reason->setText(reason);
    m_button->offer(actionText, std::move(action));
}

} // namespace aik::ui
