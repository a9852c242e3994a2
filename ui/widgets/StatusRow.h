#pragma once

#include "ui/widgets/ActionButton.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"

#include <QPushButton>

namespace aik::ui {

/// One thing in a card's list: its icon, name, a line about it, its state, and at most one action.
class StatusRow : public QWidget {
    Q_OBJECT

public:
    StatusRow(const QString& objectName, const QString& iconName, const QString& title);

    /// Drops the action of the state before.
    void present(const Status& status, const QString& explanation);
    void offer(const QString& text, std::function<void()> action);

private:
    Label* m_explanation;
    Badge* m_badge;
    ActionButton* m_button;
};

} // namespace aik::ui
