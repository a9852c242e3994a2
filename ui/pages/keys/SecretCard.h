#pragma once

#include "admin/KeyAdmin.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/SecretField.h"

namespace aik::ui {

/// Hands over an access key, and says whether it can be shown again.
class SecretCard : public Card {
    Q_OBJECT

public:
    SecretCard();

    void present(const Secret& secret, const std::optional<Error>& notKept = {});
    /// Hides it, and drops the key.
    void forget();

private:
    SecretField* m_secret;
    Notice* m_onlyOnce;
};

} // namespace aik::ui
