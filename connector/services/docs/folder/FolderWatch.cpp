#include "services/docs/folder/FolderWatch.h"

#ifdef Q_OS_LINUX
#include "services/docs/PageNames.h"

#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#endif

namespace aik {

#ifdef Q_OS_LINUX
namespace {

/// A quarter of the least that Linux gives a user, whose editor needs watches too.
constexpr std::size_t mostWatches = 2048;

/// Elsewhere, another computer can change files without this one being told.
bool isOnLocalDisk(const std::filesystem::path& folder)
{
    constexpr std::uint32_t zfs = 0x2FC12FC1;
    constexpr std::array<std::uint32_t, 7> local{EXT4_SUPER_MAGIC,
                                                 XFS_SUPER_MAGIC,
                                                 BTRFS_SUPER_MAGIC,
                                                 F2FS_SUPER_MAGIC,
                                                 TMPFS_MAGIC,
                                                 OVERLAYFS_SUPER_MAGIC,
                                                 zfs};
    struct statfs status {};
    return ::statfs(folder.c_str(), &status) == 0
           && std::find(local.begin(), local.end(), static_cast<std::uint32_t>(status.f_type)) != local.end();
}

bool concernsPages(std::uint32_t mask, std::string_view name)
{
    return name.empty() || (!name.starts_with('.') && ((mask & IN_ISDIR) != 0 || hasPageExtension(name)));
}

} // namespace

FolderWatch::~FolderWatch()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

void FolderWatch::begin()
{
    if (m_descriptor < 0)
        m_descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    news();
    m_sawChange = false;
    m_seesAll = m_descriptor >= 0;
    m_earlierWatches = std::exchange(m_watches, {});
}

void FolderWatch::add(const std::filesystem::path& folder)
{
    m_seesAll = m_seesAll && m_watches.size() < mostWatches && isOnLocalDisk(folder);
    if (!m_seesAll)
        return;
    const int watch = inotify_add_watch(m_descriptor, folder.c_str(),
                                        IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE
                                            | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF);
    m_seesAll = watch >= 0;
    if (m_seesAll)
        m_watches.insert(watch);
}

void FolderWatch::end()
{
    if (!m_seesAll)
        m_earlierWatches.merge(std::exchange(m_watches, {}));
    for (const int watch : std::exchange(m_earlierWatches, {})) {
        if (!m_watches.contains(watch))
            inotify_rm_watch(m_descriptor, watch);
    }
}

FolderWatch::News FolderWatch::news()
{
    std::array<char, 4096> buffer;
    for (ssize_t size = 0; (size = ::read(m_descriptor, buffer.data(), buffer.size())) > 0;) {
        for (const char* at = buffer.data(); at < buffer.data() + size;) {
            inotify_event event;
            std::memcpy(&event, at, sizeof event);
            at += sizeof event;
            m_sawChange = m_sawChange || concernsPages(event.mask, {at, strnlen(at, event.len)});
            at += event.len;
        }
    }
    if (!m_seesAll)
        return News::Unknown;
    return m_sawChange ? News::Some : News::None;
}
#else
FolderWatch::~FolderWatch() = default;
void FolderWatch::begin() {}
void FolderWatch::add(const std::filesystem::path& /*folder*/) {}
void FolderWatch::end() {}

FolderWatch::News FolderWatch::news()
{
    return News::Unknown;
}
#endif

} // namespace aik
