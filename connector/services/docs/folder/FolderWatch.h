#pragma once

#include <QtGlobal>

#include <filesystem>
#include <set>

namespace aik {

/// Tells whether pages have changed in some folders, without looking at them. It is asked and never calls, so
/// it costs nothing while idle. It takes one inotify watch for each folder; QFileSystemWatcher would need
/// one for each file to see edits in place.
class FolderWatch {
public:
    enum class News { None, Some, Unknown };

    FolderWatch() = default;
    ~FolderWatch();
    Q_DISABLE_COPY_MOVE(FolderWatch)

    /// Forgets the changes so far. The folders added from here to end() replace those watched before.
    void begin();
    void add(const std::filesystem::path& folder);
    void end();

    /// `Unknown` on other platforms, on network drives and for too many folders.
    News news();

private:
    int m_descriptor = -1;
    std::set<int> m_watches;
    std::set<int> m_earlierWatches;
    bool m_seesAll = false;
    bool m_sawChange = false;
};

} // namespace aik
