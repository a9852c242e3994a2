#include "ui/pages/activity/PrunePage.h"

#include "admin/AuditAdmin.h"
#include "ui/dialogs/Confirm.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Forms.h"

namespace aik::ui {

PrunePage::PrunePage(Backend& backend)
    : FormPage("prunePage", tr("Delete old activity"), tr("To have this done automatically, see Settings."),
               tr("Delete…"))
    , m_backend(backend)
    , m_before(
          named(new QDateEdit(QDate::currentDate().addDays(-90)), "pruneBefore", tr("Delete entries before")))
{
    m_before->setDisplayFormat("yyyy-MM-dd");
    m_before->setMaximumDate(QDate::currentDate().addDays(1));
    m_before->setMinimumWidth(140);
    auto* card = new Card;
    card->add(settingRow(tr("Delete entries before"),
                         tr("For all keys and services. The deletion itself is recorded."), m_before));
    add(card);
}

void PrunePage::submit()
{
    const Timestamp before{std::chrono::milliseconds(m_before->date().startOfDay().toMSecsSinceEpoch())};
    confirm(this, tr("Delete all activity before %1?").arg(Wording::day(before)),
            tr("It cannot be brought back. Export it first if you may need it."), tr("Delete"),
            [this, before] {
                m_backend.query<std::int64_t>(
                    this,
                    [before](Workspace& workspace) { return pruneAudit(workspace, std::min(before, now())); },
                    working<std::int64_t>(tr("Deleting…"), [this](std::int64_t rows) {
                        notice()->present(Tone::Good, tr("Entries deleted: %L1.").arg(rows));
                        content()->parentWidget()->hide();
                        finish();
                        emit pruned();
                    }));
            });
}

} // namespace aik::ui
