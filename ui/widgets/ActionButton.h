#pragma once

#include <QPushButton>

#include <functional>

namespace aik::ui {

/// A button whose words and action change with what it stands beside. Hidden while it has no action.
class ActionButton : public QPushButton {
    Q_OBJECT

public:
    explicit ActionButton(const QString& objectName);

    void offer(const QString& text, std::function<void()> action);

private:
    std::function<void()> m_action;
};

} // namespace aik::ui
