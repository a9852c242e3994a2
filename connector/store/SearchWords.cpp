#include "store/SearchWords.h"

#include "base/Strings.h"

#include <algorithm>

namespace aik {
namespace {

void appendUnicodeWords(std::string& words, std::string_view text)
{
    constexpr char32_t firstIdeograph = 0x2E80;
    QString spaced;
    bool isInWord = false;
    for (const char32_t c : toQString(text).toCaseFolded().toUcs4()) {
        const bool isWordCharacter = QChar::isLetterOrNumber(c) || QChar::isMark(c);
        if (isWordCharacter && (!isInWord || c >= firstIdeograph))
            spaced += ' ';
        if (isWordCharacter)
            spaced += QChar::fromUcs4(c);
        isInWord = isWordCharacter && c < firstIdeograph;
    }
    words += spaced.toStdString();
}

} // namespace

void appendSearchWords(std::string& words, std::string_view text)
{
    if (std::any_of(text.begin(), text.end(), [](unsigned char c) { return c >= 0x80; }))
        return appendUnicodeWords(words, text);
    bool isInWord = false;
    for (const char c : text) {
        const char lower = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
        const bool isWordCharacter = (lower >= 'a' && lower <= 'z') || (c >= '0' && c <= '9');
        if (isWordCharacter && !isInWord)
            words += ' ';
        if (isWordCharacter)
            words += lower;
        isInWord = isWordCharacter;
    }
}

bool holdsSearchWords(std::string_view words, std::string_view sought)
{
    while (!sought.empty()) {
        const std::string_view word = sought.substr(0, sought.find(' ', 1));
        if (words.find(word) == std::string_view::npos)
            return false;
        sought.remove_prefix(word.size());
    }
    return true;
}

} // namespace aik
