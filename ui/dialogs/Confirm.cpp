#include "ui/dialogs/Confirm.h"

#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QCoreApplication>

namespace aik::ui {

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& actionText,
             const std::function<void()>& action)
{
    QPushButton* cancel = button("confirmCancel", QCoreApplication::translate("Confirm", "Cancel"));
    QPushButton* accept = button("confirmAccept", actionText, ButtonKind::Danger);
    QVBoxLayout* words =
        column({new Label(question, TextStyle::Heading), new Label(consequence, TextStyle::Muted)});
    QDialog* dialog = openDialog(parent, "confirm", actionText, new IconView("warning", Tone::Error, 40),
                                 words, row({Item::spring(), cancel, accept}));
    dialog->setAccessibleName(question);
    cancel->setDefault(true);
    cancel->setFocus();
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, action);
}

} // namespace aik::ui
