#pragma once

#include "ui/widgets/ActionButton.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"

#include <QPushButton>

namespace aik::ui {

/// Stands where a list would be, with the reason that it is empty and something to do about it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    void present(const QString& iconName, const QString& title, const QString& reason,
                 const QString& actionText = {}, std::function<void()> action = {});

private:
    IconView* m_icon;
    Label* m_title;
    Label* m_reason;
    ActionButton* m_button;
};

} // namespace aik::ui
