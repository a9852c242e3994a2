#include "ui/dialogs/Confirm.h"

#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QCoreApplication>
#include <QDialog>

namespace aik::ui {

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& actionText,
             const std::function<void()>& action)
{
    auto* dialog = named(new QDialog(parent), "confirm", question);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(actionText);
    QPushButton* cancel = button("confirmCancel", QCoreApplication::translate("Confirm", "Cancel"));
    QPushButton* accept = button("confirmAccept", actionText, ButtonKind::Danger);
    QVBoxLayout* words =
        column({new Label(question, TextStyle::Heading), new Label(consequence, TextStyle::Muted)});
    dialog->setLayout(
        column({row({{new IconView("warning", Tone::Error, 40), 0, Qt::AlignTop}, {words, 1}}, 16),
                row({Item::spring(), cancel, accept})},
               metrics::pageMargin));
    dialog->layout()->setContentsMargins(QMargins() + metrics::pageMargin);
    dialog->setFixedSize(460, dialog->heightForWidth(460));
    cancel->setDefault(true);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, action);
    dialog->open();
}

} // namespace aik::ui
