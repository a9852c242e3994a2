#include "ui/dialogs/StartupProblem.h"

#include "base/Version.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"

#include <QDesktopServices>
#include <QDir>

namespace aik::ui {

StartupProblem::StartupProblem(const QString& profileFolder)
    : Page("startupProblem", tr("%1 cannot start").arg(productName),
           tr("Your settings and activity were left as they are."))
{
    setWindowTitle(productName);
    resize(640, 400);
    auto* folder = new CodeBlock("profileFolder", tr("Profile folder"));
    folder->setText(QDir::toNativeSeparators(profileFolder));
    add(field(tr("Profile folder"), folder));

    QPushButton* reveal = button("openProfile", tr("Open the folder"), ButtonKind::Normal, "folder");
    QPushButton* retry = button("retry", tr("Try again"), ButtonKind::Primary);
    addToFooter(reveal);
    addToFooter(retry);
    connect(reveal, &QPushButton::clicked, this,
            [profileFolder] { QDesktopServices::openUrl(QUrl::fromLocalFile(profileFolder)); });
    connect(retry, &QPushButton::clicked, this, &StartupProblem::retryWanted);
}

} // namespace aik::ui
