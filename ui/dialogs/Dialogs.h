#pragma once

#include "ui/shell/WindowState.h"

#include <QCoreApplication>
#include <QWidget>

namespace aik::ui {

/// The small windows of the app itself. Each call returns at once.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(aik::ui::Dialogs)

public:
    static void showAbout(QWidget* parent);
    /// Minimise or quit. `chosen` also hears whether the choice is to hold from now on.
    static void askHowToClose(QWidget* parent,
                              const std::function<void(CloseChoice, bool isForGood)>& chosen);
};

} // namespace aik::ui
