#include "ui/widgets/Segments.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

Segments::Segments(const QString& objectName, const QString& accessibleName, const QStringList& choices,
                   QWidget* parent)
    : QWidget(parent)
{
    named(this, objectName, accessibleName);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setLayout(row({}, 0));
    layout()->setContentsMargins(2, 2, 2, 2);
    for (int index = 0; index < choices.size(); ++index) {
        QPushButton* segment = button(objectName + QString::number(index), choices[index], ButtonKind::Quiet);
        segment->setCheckable(true);
        segment->setFocusPolicy(Qt::NoFocus);
        segment->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        segment->setMinimumWidth(40);
        segment->setFixedHeight(segment->sizeHint().height() - 4);
        m_group.addButton(segment, index);
        layout()->addWidget(segment);
    }
    // Tab stops at the current choice, and the arrow keys change it.
    connect(&m_group, &QButtonGroup::buttonToggled, this, [](QAbstractButton* segment, bool isCurrent) {
        segment->setFocusPolicy(isCurrent ? Qt::TabFocus : Qt::NoFocus);
    });
    setCurrent(0);
    connect(&m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index)
{
    m_group.button(index)->setChecked(true);
}

void Segments::setText(int index, const QString& text)
{
    relabel(static_cast<QPushButton*>(m_group.button(index)), text);
}

void Segments::setOffered(int index, bool isOffered)
{
    m_group.button(index)->setVisible(isOffered);
    if (!isOffered && current() == index)
        setCurrent(0);
}

void Segments::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), metrics::radius, Colors::current().surface, Colors::current().controlBorder);
}

} // namespace aik::ui
