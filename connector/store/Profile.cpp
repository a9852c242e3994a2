#include "store/Profile.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace aik {

Profile::Profile(QString folder)
    : m_folder(std::move(folder))
{
}

QString Profile::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/aik-connector";
}

QString Profile::chosenFolder()
{
    const QString chosen = qEnvironmentVariable("AIK_HOME");
    return chosen.isEmpty() ? defaultFolder() : QDir(chosen).absolutePath();
}

Result<Profile> Profile::open(const QString& folder)
{
    const Text shownFolder = Text::verbatim(QDir::toNativeSeparators(folder));
    const Text fix = Text::tr("Set AIK_HOME to a folder of your own.");
    if (!QDir().mkpath(folder))
        return Error{"profile_unusable",
                     Text::tr("The profile folder %1 cannot be created.").arg(shownFolder), fix};
    if (!QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return Error{"profile_unusable",
                     Text::tr("The profile folder %1 cannot be made private to you.").arg(shownFolder), fix};
    return Profile(QFileInfo(folder).canonicalFilePath());
}

} // namespace aik
