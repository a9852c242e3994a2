#include "services/docs/PageNames.h"

#include "base/Strings.h"

#include <algorithm>

namespace aik {

std::string foldedName(std::string_view name)
{
    if (std::all_of(name.begin(), name.end(), [](unsigned char byte) { return byte < 0x80; }))
        return lowerAscii(name);
    return toQString(name).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

bool isSameLabel(std::string_view left, std::string_view right)
{
    const auto label = [](std::string_view text) {
        std::string folded = foldedName(trimmed(text));
        std::replace_if(
            folded.begin(), folded.end(), [](char each) { return each == ' ' || each == '_'; }, '-');
        return folded;
    };
    return label(left) == label(right);
}

std::string_view lastSegment(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : path.substr(0, slash);
}

std::string_view withoutPageExtension(std::string_view path)
{
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos)
        return path;
    const std::string extension = lowerAscii(path.substr(dot));
    return extension == ".md" || extension == ".mdx" || extension == ".markdown" ? path.substr(0, dot) : path;
}

bool hasPageExtension(std::string_view path)
{
    return withoutPageExtension(path).size() != path.size();
}

} // namespace aik
