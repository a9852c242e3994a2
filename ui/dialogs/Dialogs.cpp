#include "ui/dialogs/Dialogs.h"

#include "base/Version.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QApplication>
#include <QCheckBox>

namespace aik::ui {
namespace {

QWidget* logoFor(const QWidget* parent)
{
    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap({48, 48}, parent->devicePixelRatio()));
    return logo;
}

} // namespace

void Dialogs::showAbout(QWidget* parent)
{
    QPushButton* closer = button("aboutClose", tr("Close"), ButtonKind::Primary);
    QVBoxLayout* words = column(
        {new Label(productName, TextStyle::Title),
         (new Label(tr("Version %1, with Qt %2").arg(productVersion, qVersion()), TextStyle::Muted))
             ->selectable(),
         new Label(tr("Lets AI apps use your services without holding their keys.")),
         new Label(
             tr("Free software under the GNU General Public License, version 3. It comes with no warranty."),
             TextStyle::Small),
         new Label(tr("The French, German and Spanish translations were made by a language model."),
                   TextStyle::Small)});
    QDialog* dialog =
        openDialog(parent, "aboutBox", tr("About"), logoFor(parent), words, row({Item::spring(), closer}));
    QObject::connect(closer, &QPushButton::clicked, dialog, &QDialog::accept);
}

void Dialogs::askHowToClose(QWidget* parent, const std::function<void(CloseChoice, bool)>& chosen)
{
    auto* forGood = named(new QCheckBox(tr("Do not ask again")), "closeForGood", tr("Do not ask again"));
    QPushButton* quit = button("closeQuit", tr("Quit"));
    QPushButton* minimise = button("closeMinimise", tr("Minimise"), ButtonKind::Primary);
    QVBoxLayout* words = column(
        {new Label(tr("Keep the connector running?"), TextStyle::Heading),
         new Label(tr("Your AI apps need it to reach your services. Minimise the window to keep it running."),
                   TextStyle::Muted)});
    QDialog* dialog = openDialog(parent, "closeQuestion", tr("Close the window"), logoFor(parent), words,
                                 row({forGood, Item::spring(), quit, minimise}));
    minimise->setDefault(true);
    minimise->setFocus();
    for (QPushButton* each : {quit, minimise}) {
        const CloseChoice choice = each == quit ? CloseChoice::Quit : CloseChoice::Minimise;
        QObject::connect(each, &QPushButton::clicked, dialog, [=] {
            dialog->accept();
            chosen(choice, forGood->isChecked());
        });
    }
}

} // namespace aik::ui
