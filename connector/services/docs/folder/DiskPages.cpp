#include "services/docs/folder/DiskPages.h"

#include "services/docs/PageNames.h"
#include "services/docs/folder/Files.h"

#include <algorithm>

namespace aik {
namespace {

namespace fs = std::filesystem;

/// How long a listing is believed where no watch can vouch for it.
constexpr std::chrono::seconds unwatchedListingLife{1};

std::string utf8Of(const fs::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path pathOf(std::string_view utf8)
{
    return std::u8string(utf8.begin(), utf8.end());
}

bool isSkippedName(std::string_view name)
{
    return name.starts_with('.') || name == "node_modules";
}

std::optional<std::uint64_t> identityOf(const fs::path& path)
{
    const auto stamp = stampOf(path);
    return stamp ? std::optional(stamp->identity) : std::nullopt;
}

} // namespace

DiskPages::DiskPages(const QString& folder)
    : m_folder(folder.toStdU16String())
{
}

bool DiskPages::mayHaveChanged()
{
    // A watch moves along with its folder, and says nothing when a folder above it is renamed.
    if (identityOf(m_folder) != m_folderIdentity)
        return true;
    const FolderWatch::News news = m_watch.news();
    return news == FolderWatch::News::Unknown ? m_listingExpires.hasExpired()
                                              : news == FolderWatch::News::Some;
}

Result<PageListing> DiskPages::list()
{
    std::error_code failure;
    m_folderIdentity = identityOf(m_folder);
    m_realFolder = fs::canonical(m_folder, failure);

    PageListing listing;
    std::vector<std::string> pending;
    m_watch.begin();
    if (!failure)
        failure = listFolder({}, listing, pending);
    while (!pending.empty()) {
        const std::string folder = std::move(pending.back());
        pending.pop_back();
        if (const std::error_code problem = listFolder(folder, listing, pending))
            listing.problems.push_back({folder, unreadablePage(problem.message())});
    }
    m_watch.end();
    m_listingExpires.setRemainingTime(unwatchedListingLife);

    if (failure)
        return Error{"folder_missing", Text::tr("The folder %1 cannot be read.").arg(utf8Of(m_folder)),
                     Text::tr("Check that it exists, that its drive is connected and that you may open it."),
                     failure.message()};
    return listing;
}

std::error_code DiskPages::listFolder(const std::string& folder, PageListing& listing,
                                      std::vector<std::string>& pending)
{
    const fs::path location = m_realFolder / pathOf(folder);
    m_watch.add(location);
    std::error_code failure;
    for (fs::directory_iterator each(location, failure), end; !failure && each != end;
         each.increment(failure)) {
        const std::string name = utf8Of(each->path().filename());
        if (isSkippedName(name))
            continue;
        std::error_code vanished;
        if (isLink(*each)) {
            if (const auto target = resolveInside(each->path()); !target) {
                if (hasPageExtension(name) || each->is_directory(vanished))
                    listing.problems.push_back({folder + name, target.error()});
                continue;
            }
            // What a linked folder holds is listed under its real path, so no loop can arise.
            if (each->is_directory(vanished))
                continue;
        }
        if (each->is_directory(vanished)) {
            pending.push_back(folder + name + '/');
        } else if (hasPageExtension(name)) {
            if (!each->is_regular_file(vanished))
                listing.problems.push_back({folder + name, unreadablePage("not a regular file")});
            else
                listing.files.push_back({folder + name, stampOf(each->path()).value_or(FileStamp())});
        }
    }
    return failure;
}

Result<fs::path> DiskPages::resolveInside(const fs::path& path) const
{
    std::error_code failure;
    fs::path real = fs::canonical(path, failure);
    if (failure)
        return unreadablePage(failure.message());
    const auto parting = std::mismatch(m_realFolder.begin(), m_realFolder.end(), real.begin(), real.end());
    if (parting.first != m_realFolder.end()
        || std::any_of(parting.second, real.end(),
                       [](const fs::path& part) { return isSkippedName(utf8Of(part)); }))
        return Error{"link_leaves_folder",
                     Text::tr("It is a link to something hidden or outside the folder."),
                     Text::tr("Copy it into the folder, or add its own folder as a service.")};
    return real;
}

Result<std::string> DiskPages::read(const std::string& path) const
{
    const auto real = resolveInside(m_realFolder / pathOf(path));
    if (!real)
        return real.error();
    return readPageFile(*real);
}

} // namespace aik
