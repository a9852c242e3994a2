#include "ui/dialogs/DialogFrame.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

QDialog* openDialog(QWidget* parent, const QString& objectName, const QString& title, QWidget* picture,
                    QLayout* words, QLayout* buttons)
{
    auto* dialog = named(new QDialog(parent), objectName, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLayout(
        column({row({{picture, 0, Qt::AlignTop}, {words, 1}}, 16), buttons}, metrics::pageMargin));
    dialog->layout()->setContentsMargins(QMargins() + metrics::pageMargin);
    const int width = std::max(480, buttons->sizeHint().width() + 3 * metrics::pageMargin);
    dialog->setFixedSize(width, dialog->heightForWidth(width));
    dialog->open();
    return dialog;
}

} // namespace aik::ui
