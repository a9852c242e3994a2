#include "services/docs/folder/Words.h"

#include "base/Strings.h"

#include <algorithm>
#include <bit>

namespace aik {
namespace {

enum class CharacterKind { Gap, Letter, Unspaced, Mark };

struct Character {
    CharacterKind kind;
    std::size_t size;
    char32_t code;
};

CharacterKind kindOfWide(char32_t code)
{
    const bool isHalfWidthVoicing = code == 0xFF9E || code == 0xFF9F;
    const bool continuesHangul = code >= 0x1160 && code <= 0x11FF;
    const bool isVariationSelector = code >= 0xFE00 && code <= 0xFE0F;
    if (isVariationSelector)
        return CharacterKind::Gap;
    if (QChar::isMark(code) || isHalfWidthVoicing || continuesHangul)
        return CharacterKind::Mark;
    if (!QChar::isLetterOrNumber(code))
        return CharacterKind::Gap;
    switch (QChar::script(code)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return CharacterKind::Unspaced;
    default:
        // The marks that lengthen a Japanese vowel belong to no script.
        return code == 0x30FC || code == 0xFF70 ? CharacterKind::Unspaced : CharacterKind::Letter;
    }
}

Character wideCharacterAt(std::string_view text, std::size_t at)
{
    const auto lead = static_cast<unsigned char>(text[at]);
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > 4 || at + size > text.size())
        return {CharacterKind::Gap, 1, 0};
    char32_t code = lead & (0xFFU >> size);
    for (std::size_t i = 1; i < size; ++i)
        code = code << 6U | (static_cast<unsigned char>(text[at + i]) & 0x3FU);
    return {kindOfWide(code), size, code};
}

inline Character characterAt(std::string_view text, std::size_t at)
{
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte >= 0x80)
        return wideCharacterAt(text, at);
    const bool isLetter = (byte >= '0' && byte <= '9') || ((byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z');
    return {isLetter ? CharacterKind::Letter : CharacterKind::Gap, 1, byte};
}

/// Those of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Other marks spell the word.
bool isAccent(QChar character)
{
    return character.isMark() && character.unicode() < 0x0700;
}

std::string withoutAccents(std::string_view word)
{
    // Unicode gives these letters no decomposition.
    static constexpr std::pair<char16_t, QStringView> spellings[] = {
        {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'ø', u"o"}, {u'ł', u"l"}, {u'đ', u"d"}, {u'ı', u"i"}};
    QString plain;
    for (const QChar character : toQString(word).normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        const auto* spelling =
            std::find_if(std::begin(spellings), std::end(spellings),
                         [&](const auto& each) { return each.first == character.unicode(); });
        if (spelling != std::end(spellings))
            plain += spelling->second;
        else if (!isAccent(character))
            plain += character;
    }
    return plain.toStdString();
}

} // namespace

bool Words::next()
{
    Character first{};
    for (m_start = m_end; m_start < m_text.size(); m_start += first.size) {
        first = characterAt(m_text, m_start);
        if (first.kind == CharacterKind::Letter || first.kind == CharacterKind::Unspaced)
            break;
    }
    if (m_start >= m_text.size())
        return false;

    m_isUnspaced = first.kind == CharacterKind::Unspaced;
    std::size_t characters = 1;
    for (m_end = m_start + first.size; m_end < m_text.size(); ++characters) {
        const Character following = characterAt(m_text, m_end);
        if (following.kind != CharacterKind::Mark
            && (m_isUnspaced || following.kind != CharacterKind::Letter))
            break;
        m_end += following.size;
    }

    const std::string_view word = m_text.substr(m_start, m_end - m_start);
    if (characters == word.size()) {
        m_folded.assign(word);
        for (char& letter : m_folded)
            letter = static_cast<char>(letter | 0x20); // Digits have this bit already.
    } else if (!m_isUnspaced) {
        m_folded = withoutAccents(word);
    } else if (characters == 1 && first.code >= 0x3000 && first.code < 0xD800) {
        m_folded.assign(word);
    } else {
        m_folded = toQString(word).normalized(QString::NormalizationForm_KC).toStdString();
    }
    return true;
}

} // namespace aik
