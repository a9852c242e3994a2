#pragma once

#include "store/AuditRow.h"
#include "ui/playground/Errand.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Notice.h"

namespace aik::ui {

/// All that the audit holds of one row.
class AuditDetails : public QWidget {
    Q_OBJECT

public:
    AuditDetails();

    void present(const AuditRow& event, const Settings& settings);

signals:
    void repeatWanted(const aik::ui::Errand& errand);

private:
    std::optional<Errand> m_errand;
    Badge* m_outcome;
    QPushButton* m_repeat;
    Notice* m_reason;
    Facts* m_facts;
    CodeBlock* m_arguments;
    Label* m_altered;
};

} // namespace aik::ui
