#include "ui/widgets/Controls.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"

#include <QAbstractItemView>
#include <QAction>

namespace aik::ui {

QPushButton* button(const QString& objectName, const QString& text, ButtonKind kind, const QString& iconName)
{
    auto* made = new QPushButton;
    made->setObjectName(objectName);
    made->setProperty(Style::kindProperty, static_cast<int>(kind));
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    relabel(made, text, iconName);
    return made;
}

QPushButton* iconButton(const QString& objectName, const QString& iconName, const QString& meaning)
{
    QPushButton* made = button(objectName, {}, ButtonKind::Quiet, iconName);
    made->setAccessibleName(meaning);
    made->setToolTip(plainToolTip(meaning));
    return made;
}

void relabel(QPushButton* button, const QString& text, const QString& iconName)
{
    button->setText(QString(text).replace('&', "&&"));
    button->setAccessibleName(text);
    button->setIcon(icon(iconName));
}

QLineEdit* lineEdit(const QString& objectName, const QString& accessibleName, const QString& placeholder)
{
    auto* made = named(new QLineEdit, objectName, accessibleName);
    made->setPlaceholderText(placeholder);
    return made;
}

QLineEdit* searchField(const QString& objectName, const QString& placeholder)
{
    QLineEdit* made = lineEdit(objectName, placeholder, placeholder);
    made->addAction(icon("search"), QLineEdit::LeadingPosition);
    made->setClearButtonEnabled(true);
    return made;
}

QSpinBox* spinBox(const QString& objectName, const QString& accessibleName, int minimum, int maximum)
{
    auto* made = named(new QSpinBox, objectName, accessibleName);
    made->setRange(minimum, maximum);
    made->setMinimumWidth(112);
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return made;
}

QComboBox* comboBox(const QString& objectName, const QString& accessibleName)
{
    auto* made = named(new QComboBox, objectName, accessibleName);
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    made->setMinimumWidth(96);
    made->setMaxVisibleItems(14);
    return made;
}

void setOptions(QComboBox* box, const QList<Option>& options)
{
    const QSignalBlocker blocker(box);
    const QVariant current = box->currentData();
    box->clear();
    for (const Option& option : options)
        box->addItem(option.text, option.value);
    choose(box, current);
}

void choose(QComboBox* box, const QVariant& value)
{
    box->setCurrentIndex(std::max(0, box->findData(value)));
}

} // namespace aik::ui
