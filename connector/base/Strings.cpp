#include "base/Strings.h"

#include <QByteArray>
#include <QRandomGenerator>

namespace aik {

bool equalsIgnoringCase(std::string_view left, std::string_view right)
{
    return left.size() == right.size()
           && qstrnicmp(left.data(), std::ssize(left), right.data(), std::ssize(right)) == 0;
}

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix)
{
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

std::string lowerAscii(std::string_view text)
{
    return QByteArray(text.data(), std::ssize(text)).toLower().toStdString();
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n\f\v";
    const auto first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view withoutBom(std::string_view text)
{
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    return text.starts_with(bom) ? text.substr(bom.size()) : text;
}

std::string_view utf8Prefix(std::string_view text, std::size_t bytes)
{
    if (text.size() <= bytes)
        return text;
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U)
        --bytes;
    return text.substr(0, bytes);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string result;
    for (const auto& part : parts) {
        if (&part != &parts.front())
            result += separator;
        result += part;
    }
    return result;
}

std::string randomHex(std::size_t bytes)
{
    std::vector<quint32> words(bytes / sizeof(quint32) + 1);
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
    return QByteArray(reinterpret_cast<const char*>(words.data()), qsizetype(bytes)).toHex().toStdString();
}

} // namespace aik
