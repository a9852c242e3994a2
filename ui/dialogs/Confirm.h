#pragma once

#include <QWidget>

#include <functional>

namespace aik::ui {

/// Asks before something that cannot be undone, with Cancel as the default. It returns at once. The dialog
/// is named `confirm`, and its buttons `confirmAccept` and `confirmCancel`.
void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& actionText,
             const std::function<void()>& action);

} // namespace aik::ui
