#pragma once

#include <QPushButton>

#include <chrono>
#include <functional>

namespace aik::ui {

void copyText(const QString& text);

/// Asks clipboard managers and cloud clipboards to keep no copy. It is taken off the clipboard after
/// `lifetime`, or when the app quits, unless something else has been copied since.
void copySecret(const QString& text, std::chrono::milliseconds lifetime = std::chrono::minutes(1));

/// An icon button that runs `copy` and shows a tick for a moment.
QPushButton* copyButton(const QString& objectName, const QString& meaning, const std::function<void()>& copy);

} // namespace aik::ui
