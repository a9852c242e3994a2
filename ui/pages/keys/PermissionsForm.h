#pragma once

#include "services/Catalog.h"
#include "store/Grant.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/CheckList.h"
#include "ui/widgets/Label.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QSpinBox>

namespace aik::ui {

/// What a key may do: access, expiry, budget, scopes, tools and standing approvals.
class PermissionsForm : public QWidget {
    Q_OBJECT

public:
    explicit PermissionsForm(Permissions start);

    /// Offers that service's tools and scopes.
    void setCatalog(const Catalog& catalog);

    /// Applies what the user changed to the permissions as they are by then, so that a form that was left
    /// open undoes nothing that was done elsewhere.
    using Edit = std::function<void(Permissions&)>;
    Result<Edit> edit() const;

private:
    Card* accessCard();
    Card* limitsCard();

    Permissions m_start;
    QButtonGroup m_access;
    QComboBox* m_expiry;
    QSpinBox* m_budget;
    CheckList* m_scopes;
    CheckList* m_tools;
    Label* m_offWith;
    CheckList* m_approvals;
    Card* m_scopesCard;
    Card* m_toolsCard;
    CheckList::Names m_scopesAtStart;
};

} // namespace aik::ui
