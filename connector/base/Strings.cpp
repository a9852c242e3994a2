#include "base/Strings.h"

#include <QByteArray>
#include <QRandomGenerator>

#include <algorithm>

namespace aik {

namespace {

char lowerLetter(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
}

} // namespace

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix)
{
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, lowerLetter, lowerLetter);
}

std::string lowerAscii(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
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

std::string cutOut(std::string& whole, std::string_view part)
{
    if (part.size() <= whole.size() / 2)
        return std::string(part);
    const auto start = static_cast<std::size_t>(part.data() - whole.data());
    whole.resize(start + part.size());
    whole.erase(0, start);
    return std::exchange(whole, {});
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
