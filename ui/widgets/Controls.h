#pragma once

#include "ui/theme/Style.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

/// Stock controls, each made with the object name that tests find it by and a name for screen readers.

namespace aik::ui {

template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// "&" in `text` is shown as it is.
QPushButton* button(const QString& objectName, const QString& text, ButtonKind kind = ButtonKind::Normal,
                    const QString& iconName = {});
/// `meaning` is its tooltip and accessible name.
QPushButton* iconButton(const QString& objectName, const QString& iconName, const QString& meaning);
void relabel(QPushButton* button, const QString& text, const QString& iconName = {});

QLineEdit* lineEdit(const QString& objectName, const QString& accessibleName,
                    const QString& placeholder = {});
QLineEdit* searchField(const QString& objectName, const QString& placeholder);
QSpinBox* spinBox(const QString& objectName, const QString& accessibleName, int minimum, int maximum);

/// Long items never force its window wider.
QComboBox* comboBox(const QString& objectName, const QString& accessibleName);
struct Option {
    QString text;
    QVariant value;
    bool operator==(const Option&) const = default;
};
/// Keeps the current value where it is still offered. Emits nothing.
void setOptions(QComboBox* box, const QList<Option>& options);
void choose(QComboBox* box, const QVariant& value);

} // namespace aik::ui
