#include "services/docs/folder/ManualPages.h"

#include "base/Strings.h"

#include <QDirIterator>
#include <QResource>

namespace aik {
namespace {

constexpr QLatin1String manualRoot(":/manual/");

} // namespace

Result<PageListing> ManualPages::list()
{
    PageListing listing;
    for (QDirIterator each(manualRoot, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        listing.files.push_back({each.next().mid(manualRoot.size()).toStdString()});
    return listing;
}

Result<std::string> ManualPages::read(const std::string& path) const
{
    return QResource(manualRoot + toQString(path)).uncompressedData().toStdString();
}

} // namespace aik
