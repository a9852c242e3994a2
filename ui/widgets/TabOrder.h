#pragma once

#include <QWidget>

namespace aik::ui {

/// Makes Tab go through what `window` shows in the order of its layouts. Qt's own order is that in which the
/// widgets were added, which puts a form's buttons before its fields, and rows that came late at the end.
void orderTabsAsLaidOut(QWidget* window);

} // namespace aik::ui
