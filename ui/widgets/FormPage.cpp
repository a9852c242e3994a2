#include "ui/widgets/FormPage.h"

#include "ui/widgets/Controls.h"

namespace aik::ui {

FormPage::FormPage(const QString& objectName, const QString& title, const QString& purpose,
                   const QString& submitText)
    : Page(objectName, title, purpose)
    , m_submitText(submitText)
    , m_cancel(button("cancel", tr("Cancel")))
    , m_submit(button("submit", submitText, ButtonKind::Primary))
{
    addToFooter(m_cancel);
    addToFooter(m_submit);
    setDefaultButton(m_submit);
    connect(m_cancel, &QPushButton::clicked, this, &Page::leave);
    connect(m_submit, &QPushButton::clicked, this, [this] { m_isFinished ? leave() : submit(); });
}

void FormPage::finish()
{
    m_isFinished = true;
    m_cancel->hide();
    setSubmitText(tr("Done"));
}

void FormPage::setSubmitText(const QString& text)
{
    m_submitText = text;
    relabel(m_submit, text);
}

void FormPage::setBusy(const QString& busyText)
{
    const bool isBusy = !busyText.isEmpty();
    if (isBusy)
        setFocus(); // Otherwise the focus would leave the page with the disabled control.
    content()->parentWidget()->setDisabled(isBusy);
    m_submit->setDisabled(isBusy);
    relabel(m_submit, isBusy ? busyText : m_submitText);
}

} // namespace aik::ui
