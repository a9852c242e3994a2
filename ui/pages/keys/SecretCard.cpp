#include "ui/pages/keys/SecretCard.h"

namespace aik::ui {

SecretCard::SecretCard()
    : Card(
        tr("The key"),
        tr("Give it to the AI app as its bearer token. A copy is cleared from the clipboard after a minute."))
    , m_secret(new SecretField("issuedKey", tr("The key"), SecretField::Use::Show))
    , m_onlyOnce(new Notice("onlyOnce"))
{
    add(m_secret);
    add(m_onlyOnce);
    hide();
}

void SecretCard::present(const Secret& secret, const std::optional<Error>& notKept)
{
    m_secret->setSecret(secret);
    if (notKept)
        m_onlyOnce->present(Tone::Warning, tr("Copy it now: it cannot be shown again."),
                            notKept->summary.translated());
    else
        m_onlyOnce->hide();
    show();
}

void SecretCard::forget()
{
    m_secret->setSecret({});
    hide();
}

} // namespace aik::ui
