#pragma once

#include "store/AuditRow.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Notice.h"

namespace aik::ui {

/// All that the audit holds of one row.
class AuditDetails : public QWidget {
    Q_OBJECT

public:
    AuditDetails();

    void present(const AuditRow& event);

private:
    Badge* m_outcome;
    Notice* m_reason;
    Facts* m_facts;
    CodeBlock* m_arguments;
    Label* m_altered;
};

} // namespace aik::ui
