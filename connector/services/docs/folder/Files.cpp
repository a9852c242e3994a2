#include "services/docs/folder/Files.h"

#include "base/Limits.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#else
#include <QDateTime>
#include <QFileInfo>
#endif

namespace aik {
namespace {

#ifdef Q_OS_UNIX
Result<> openWithoutWaiting(QFile& file, const std::filesystem::path& path)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return unreadablePage(std::generic_category().message(errno));
    if (file.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        return {};
    ::close(descriptor);
    return unreadablePage(file.errorString().toStdString());
}
#else
Result<> openWithoutWaiting(QFile& file, const std::filesystem::path& path)
{
    file.setFileName(path);
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    return unreadablePage(file.errorString().toStdString());
}
#endif

} // namespace

std::optional<FileStamp> stampOf(const std::filesystem::path& path)
{
#ifdef Q_OS_UNIX
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
        // Unlike the modification time, this one cannot be put back by a copy or a sync tool.
#ifdef Q_OS_DARWIN
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return FileStamp{status.st_ino, static_cast<std::uint64_t>(status.st_size),
                     std::int64_t{changed.tv_sec} * 1'000'000'000 + changed.tv_nsec};
#else
    const QFileInfo info(path);
    if (!info.exists())
        return std::nullopt;
    return FileStamp{0, static_cast<std::uint64_t>(info.size()),
                     info.lastModified().toMSecsSinceEpoch() * 1'000'000};
#endif
}

bool isLink(const std::filesystem::directory_entry& entry)
{
    std::error_code vanished;
#ifdef _MSC_VER
    if (entry.symlink_status(vanished).type() == std::filesystem::file_type::junction)
        return true;
#endif
    return entry.is_symlink(vanished);
}

Result<std::string> readPageFile(const std::filesystem::path& path)
{
    QFile file;
    if (const auto opened = openWithoutWaiting(file, path); !opened)
        return opened.error();
    if (file.isSequential())
        return unreadablePage("not a regular file");
    const qint64 size = file.size();
    if (size > qint64{limits::markdownPage})
        return Error{"page_too_large",
                     Text::tr("The page is larger than the limit of %1 MiB.")
                         .arg(limits::markdownPage / limits::mebibyte),
                     Text::tr("Split it into several pages.")};
    std::string text(size, '\0');
    const qint64 received = file.read(text.data(), size);
    if (received < 0)
        return unreadablePage(file.errorString().toStdString());
    text.resize(received);
    return text;
}

Error unreadablePage(std::string detail)
{
    return {"page_unreadable", Text::tr("It cannot be read."), {}, std::move(detail)};
}

} // namespace aik
