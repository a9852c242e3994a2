#include "ui/widgets/ActionButton.h"

#include "ui/widgets/Controls.h"

namespace aik::ui {

ActionButton::ActionButton(const QString& objectName)
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
    // A copy, since the action may replace itself.
    connect(this, &QPushButton::clicked, this, [this] { std::function<void()>{m_action}(); });
}

void ActionButton::offer(const QString& text, std::function<void()> action)
{
    m_action = std::move(action);
    relabel(this, text);
    setVisible(m_action != nullptr);
}

} // namespace aik::ui
