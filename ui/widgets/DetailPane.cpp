#include "ui/widgets/DetailPane.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QKeyEvent>

namespace aik::ui {

DetailPane::DetailPane(QWidget* list, QWidget* details)
    : m_list(list)
    , m_card(new Card)
    , m_title(new Label({}, TextStyle::Heading))
{
    constexpr int padding = metrics::cardPadding;
    QPushButton* closer = iconButton("closeDetails", "close", tr("Close the details"));
    m_title->setObjectName("detailTitle");
    QHBoxLayout* heading = row({{m_title->elided(Qt::ElideMiddle), 1}, closer});
    heading->setContentsMargins(padding, 8, 8, 8);
    details->layout()->setContentsMargins(QMargins() + padding);
    m_card->body()->setContentsMargins(1, 1, 1, 4);
    m_card->add(column({heading, divider(), {scrolling(details), 1}}, 0));
    m_card->setFocusProxy(closer);
    m_card->hide();

    // Without this, the two side by side would keep the window from getting narrow enough to show just one.
    for (QWidget* side : {m_list, static_cast<QWidget*>(m_card)})
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setLayout(row({{m_list, 11}, {m_card, 10}}, 16));
    connect(closer, &QPushButton::clicked, this, &DetailPane::dismiss);
}

void DetailPane::open(const QString& title)
{
    m_title->setText(title);
    m_card->setAccessibleName(title);
    m_card->show();
    arrange();
}

void DetailPane::dismiss()
{
    const bool hadFocus = m_card->isAncestorOf(window()->focusWidget());
    m_card->hide();
    arrange();
    if (hadFocus)
        m_list->setFocus();
}

void DetailPane::resizeEvent(QResizeEvent*)
{
    arrange();
}

void DetailPane::keyPressEvent(QKeyEvent* event)
{
    event->matches(QKeySequence::Cancel) && isOpen() ? dismiss() : QWidget::keyPressEvent(event);
}

void DetailPane::arrange()
{
    const bool coversList = isOpen() && width() < 720;
    if (coversList && m_list->isAncestorOf(window()->focusWidget()))
        m_card->setFocus();
    m_list->setHidden(coversList);
}

} // namespace aik::ui
