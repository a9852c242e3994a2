#include "ui/widgets/Notice.h"

#include "base/Strings.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QAccessible>

namespace aik::ui {

Notice::Notice(const QString& objectName, QWidget* parent)
    : QWidget(parent)
    , m_icon(new IconView("info"))
    , m_summary(new Label)
    , m_fix(new Label({}, TextStyle::Muted))
    , m_detail(new Label({}, TextStyle::Small))
    , m_button(new ActionButton(objectName + "Action"))
    , m_copy(copyButton(objectName + "Copy", tr("Copy details"), [this] { copyText(m_report); }))
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_summary->setMinimumHeight(m_icon->height());
    QVBoxLayout* words = column({m_summary->selectable(), m_fix->selectable(), m_detail->elided()}, 4);
    setLayout(row({{m_icon, 0, Qt::AlignTop}, {words, 1}, m_button, m_copy}, 12));
    layout()->setContentsMargins(12, 12, 12, 12);
    hide();
}

void Notice::present(Tone tone, const QString& summary, const QString& fix)
{
    const bool isNews = isHidden() || summary != m_summary->text();
    m_tone = tone;
    m_code.clear();
    m_icon->setIcon(iconNameOf(tone), tone);
    m_summary->setText(summary);
    m_fix->setTextOrHide(fix);
    m_detail->hide();
    m_button->hide();
    m_copy->hide();
    setAccessibleName(summary);
    setAccessibleDescription(fix);
    show();
    update();
    if (isNews) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::present(const Error& error, Tone tone)
{
    present(tone, error.summary.translated(), error.fix.translated());
    m_code = error.code;
    m_report = toQString(error.code + ": " + error.english());
    m_detail->setTextOrHide(toQString(error.detail).simplified());
    m_copy->show();
}

void Notice::offer(const QString& text, std::function<void()> action)
{
    m_button->offer(text, std::move(action));
}

void Notice::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Colors& colors = Colors::current();
    paintBox(painter, rect(), metrics::radius, colors.tint(m_tone),
             mixed(colors.tint(m_tone), colors.of(m_tone), 0.2F));
}

} // namespace aik::ui
