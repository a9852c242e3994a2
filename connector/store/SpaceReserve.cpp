#include "store/SpaceReserve.h"

#include "base/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>

#include <filesystem>
#include <vector>

namespace aik {
namespace {

/// Enough to move a whole write-ahead log into its database, with as much again to spare.
constexpr qint64 reserveBytes = 8 * limits::mebibyte;

QString reserveFileIn(const QString& folder)
{
    return folder + "/reserve";
}

} // namespace

bool isDiskTight(const QString& folder)
{
    std::error_code failure;
    const auto space = std::filesystem::space(QFileInfo(folder).filesystemFilePath(), failure);
    return !failure && std::cmp_less(space.available, reserveBytes);
}

void fillReserve(const QString& folder)
{
    QFile file(reserveFileIn(folder));
    if (file.size() >= reserveBytes
        || !file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return;
    // Zeros would take no room where the file system compresses.
    std::vector<quint32> noise(32 * limits::kibibyte);
    QRandomGenerator().generate(noise.begin(), noise.end());
    const auto blockBytes = std::ssize(noise) * qint64(sizeof(quint32));
    file.seek(file.size() / blockBytes * blockBytes);
    while (file.pos() < reserveBytes
           && file.write(reinterpret_cast<const char*>(noise.data()), blockBytes) == blockBytes) {
    }
}

SpaceLoan::SpaceLoan(QString folder)
    : m_folder(std::move(folder))
    , m_isDrawn(isDiskTight(m_folder) && QFile::resize(reserveFileIn(m_folder), 0))
{
}

SpaceLoan::~SpaceLoan()
{
    if (m_isDrawn)
        fillReserve(m_folder);
}

} // namespace aik
