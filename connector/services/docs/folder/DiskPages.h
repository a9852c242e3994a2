#pragma once

#include "services/docs/folder/FolderWatch.h"
#include "services/docs/folder/PageSource.h"

#include <QDeadlineTimer>

namespace aik {

/// The Markdown files in a folder and below it, but for hidden ones and those in `node_modules`. Nothing
/// outside is ever read, whatever a symbolic link says.
class DiskPages : public PageSource {
public:
    explicit DiskPages(const QString& folder);

    bool mayHaveChanged() override;
    /// Fails with `folder_missing`.
    Result<PageListing> list() override;
    Result<std::string> read(const std::string& path) const override;

private:
    std::error_code listFolder(const std::string& folder, PageListing& listing,
                               std::vector<std::string>& pending);
    Result<std::filesystem::path> resolveInside(const std::filesystem::path& path) const;

    std::filesystem::path m_folder;
    std::filesystem::path m_realFolder;
    std::optional<std::uint64_t> m_folderIdentity;
    FolderWatch m_watch;
    QDeadlineTimer m_listingExpires;
};

} // namespace aik
