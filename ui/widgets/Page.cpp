#include "ui/widgets/Page.h"

#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTimer>

namespace aik::ui {

Page::Page(const QString& objectName, const QString& title, const QString& purpose, Fit fit)
    : m_back(iconButton("back", "back", tr("Back")))
    , m_title(new Label({}, TextStyle::Title))
    , m_purpose(new Label({}, TextStyle::Muted))
    , m_notice(new Notice("pageNotice"))
    , m_content(column({}, 16))
{
    constexpr int margin = metrics::pageMargin;
    setObjectName(objectName);
    setFocusPolicy(Qt::ClickFocus);
    m_title->setMinimumHeight(metrics::controlHeight);
    m_header = row({m_back, {m_title->elided(), 1}});
    QVBoxLayout* top = column({column({m_header, m_purpose}, 4), m_notice}, 16);
    top->setContentsMargins(margin, margin - 4, margin, 16);

    QVBoxLayout* body = fit == Fit::Fill ? column({{m_content, 1}}) : column({m_content, Item::spring()}, 0);
    body->setContentsMargins(margin, 0, margin, margin);
    setLayout(column({top, {fit == Fit::Fill ? boxed(body) : scrolling(boxed(body)), 1}}, 0));
    setTitle(title, purpose);
    m_back->hide();
    connect(m_back, &QPushButton::clicked, this, &Page::leave);
}

void Page::open(Page* next)
{
    auto* stack = qobject_cast<QStackedWidget*>(parentWidget());
    connect(next, &Page::sectionWanted, this, &Page::sectionWanted);
    next->m_opener = window()->focusWidget();
    next->m_back->show();
    next->m_purpose->setIndent(metrics::controlHeight + metrics::gap);
    stack->setCurrentIndex(stack->addWidget(next));
    const auto fields = next->findChildren<QLineEdit*>();
    const auto blank = std::ranges::find_if(fields, [](const QLineEdit* field) {
        return field->isVisible() && field->text().isEmpty() && !field->isClearButtonEnabled();
    });
    blank != fields.end() ? (*blank)->setFocus() : next->setFocus();
}

void Page::leave()
{
    auto* stack = qobject_cast<QStackedWidget*>(parentWidget());
    if (m_back->isHidden() || stack->indexOf(this) < 0)
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    stack->removeWidget(this);
    stack->setCurrentIndex(stack->count() - 1);
    if (hadFocus && m_opener && m_opener->isVisible() && m_opener->isEnabled())
        m_opener->setFocus();
    else if (hadFocus)
        stack->currentWidget()->setFocus();
    deleteLater();
}

void Page::showSubject(const QString&) {}

void Page::setTitle(const QString& title, const QString& purpose)
{
    setAccessibleName(title);
    m_title->setText(title);
    m_purpose->setTextOrHide(purpose);
}

void Page::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

void Page::addToFooter(QWidget* widget)
{
    if (!m_footer) {
        m_footer = row({Item::spring()});
        m_footer->setContentsMargins(metrics::pageMargin, 12, metrics::pageMargin, 12);
        static_cast<QBoxLayout*>(layout())->addLayout(column({divider(), m_footer}, 0));
    }
    m_footer->addWidget(widget);
}

void Page::bringIntoView(QWidget* part)
{
    // Once the layouts have made room for it.
    QTimer::singleShot(50, part, [area = findChild<QScrollArea*>(), part] {
        const int half = area->viewport()->height() / 2;
        area->ensureVisible(0, part->y() + std::min(half, part->height() / 2), 0,
                            std::min(half, part->height() / 2 + metrics::gap));
    });
}

void Page::showEvent(QShowEvent*)
{
    refresh();
}

void Page::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Cancel))
        leave();
    else if (isEnter && m_default && qobject_cast<QLineEdit*>(focusWidget()))
        m_default->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace aik::ui
