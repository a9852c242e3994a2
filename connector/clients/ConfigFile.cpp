#include "clients/ConfigFile.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace aik {
namespace {

constexpr QLatin1String backupMark(".aik-backup-");

Error configNotWritable(const QString& path, const QString& cause)
{
    return {"config_not_writable", Text::tr("%1 cannot be written.").arg(QDir::toNativeSeparators(path)),
            Text::tr("Make the file and its folder writable, or paste the entry in by hand."),
            cause.toStdString()};
}

Error inConfigFile(const QString& path, const Error& cause)
{
    return {cause.code,
            Text::tr("%1 cannot be used. %2").arg(QDir::toNativeSeparators(path)).arg(cause.summary),
            Text::tr("Correct the file in a text editor. The connector has left it as it is.")};
}

std::string configBytes(const QString& path)
{
    const QFileInfo info(path);
    const Text shown = Text::verbatim(QDir::toNativeSeparators(path));
    if (!info.exists())
        return {};
    QFile file(path);
    if (!info.isFile() || !file.open(QFile::ReadOnly))
        throw Failure({"config_unreadable", Text::tr("%1 cannot be read.").arg(shown),
                       Text::tr("Check that it is a file and that you may read it."),
                       info.isFile() ? file.errorString().toStdString() : ""});
    if (std::cmp_greater(file.size(), ConfigFile::sizeLimit))
        throw Failure({"config_too_large",
                       Text::tr("%1 is larger than the limit of %2 MiB.")
                           .arg(shown)
                           .arg(ConfigFile::sizeLimit / limits::mebibyte),
                       Text::tr("Paste the entry in by hand.")});
    return file.readAll().toStdString();
}

/// `beforeCommit` runs when only the rename is left to do.
void savePrivately(const QString& path, std::string_view bytes,
                   const std::function<void()>& beforeCommit = {})
{
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush())
        throw Failure(configNotWritable(path, file.errorString()));
    if (beforeCommit)
        beforeCommit();
    if (!file.commit())
        throw Failure(configNotWritable(path, file.errorString()));
}

} // namespace

Result<ConfigFile> ConfigFile::read(const QString& path, const ConfigFormat& format)
{
    return attempt([&] {
        ConfigFile file;
        file.m_path = path;
        file.m_exists = QFileInfo::exists(path);
        file.m_modified = QFileInfo(path).lastModified();
        const std::string bytes = configBytes(path);
        if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
            throw Failure(
                inConfigFile(path, {"config_unparsable",
                                    Text::tr("It is saved as UTF-16, and AI apps read only UTF-8.")}));
        const std::string_view text = withoutBom(bytes);
        file.m_bom = bytes.substr(0, bytes.size() - text.size());
        const auto document = ConfigDocument::parse(std::string(text), format);
        if (!document)
            throw Failure(inConfigFile(path, document.error()));
        file.m_document = *document;
        return file;
    });
}

Result<std::string> ConfigFile::with(const std::string& name, const Json& entry) const
{
    Result<std::string> text = m_document->with(name, entry);
    return text ? std::move(text) : inConfigFile(m_path, text.error());
}

Result<std::string> ConfigFile::without(const std::string& name) const
{
    Result<std::string> text = m_document->without(name);
    return text ? std::move(text) : inConfigFile(m_path, text.error());
}

Result<QString> ConfigFile::write(std::string_view text) const
{
    return attempt([&] {
        QString backup;
        QFileInfo(m_path).dir().mkpath(".");
        savePrivately(m_path, text, [&] {
            backup = m_exists ? backUp() : QString();
            // Last, so that the app has the shortest time in which to write unnoticed.
            checkUnchanged();
        });
        return backup;
    });
}

Result<> ConfigFile::remove() const
{
    return attempt([&] {
        checkUnchanged();
        if (QFile file(QFileInfo(m_path).canonicalFilePath()); !file.remove())
            throw Failure(configNotWritable(m_path, file.errorString()));
    });
}

bool ConfigFile::isCurrent() const
{
    const QFileInfo file(m_path);
    return file.lastModified() == m_modified
           && std::cmp_equal(file.size(), m_bom.size() + m_document->text().size());
}

QString ConfigFile::backUp() const
{
    QString backup = m_path + backupMark + QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
    savePrivately(backup, m_bom + m_document->text());
    for (QStringList all = backupsOf(m_path); all.size() > backupsKept;)
        QFile::remove(all.takeFirst());
    return backup;
}

void ConfigFile::checkUnchanged() const
{
    if (configBytes(m_path) != m_bom + m_document->text())
        throw Failure({"config_changed",
                       Text::tr("Another program has just changed %1.").arg(QDir::toNativeSeparators(m_path)),
                       Text::tr("Try again.")});
}

QStringList ConfigFile::backupsOf(const QString& path)
{
    const QFileInfo file(path);
    QStringList backups;
    for (const QFileInfo& backup : file.dir().entryInfoList({file.fileName() + backupMark + '*'},
                                                            QDir::Files | QDir::Hidden, QDir::Name))
        backups.append(backup.filePath());
    return backups;
}

} // namespace aik
