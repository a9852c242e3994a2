#pragma once

#include <QDialog>

namespace aik::ui {

/// Opens a small modal window with a picture beside its words and buttons below, and returns at once. It is
/// as wide as its buttons need, and deletes itself when closed.
QDialog* openDialog(QWidget* parent, const QString& objectName, const QString& title, QWidget* picture,
                    QLayout* words, QLayout* buttons);

} // namespace aik::ui
