#include "net/KeyScrubber.h"

#include "base/ByteSearch.h"
#include "base/Redaction.h"

#include <algorithm>

namespace aik {
namespace {

constexpr std::size_t shortestScrubbedKey = 6;
/// Enough for JSON in JSON in JSON, or as many rounds of percent-encoding.
constexpr int deepestEscape = 8;

/// Reads a text against a key, and remembers whether it ran out of text while it still matched.
class EchoReader {
public:
    EchoReader(std::string_view text, std::size_t position)
        : m_text(text)
        , m_position(position)
    {
    }

    bool takesKey(std::string_view key)
    {
        const std::size_t start = m_position;
        if (std::all_of(key.begin(), key.end(), [this](char c) { return takes(c); }))
            return true;
        // Each round of encoding puts "25" after a `%` of the key's own, so the text does not show where that
        // character ends.
        const int mostRounds = key.find('%') == std::string_view::npos ? 1 : deepestEscape;
        for (int rounds = 1; rounds <= mostRounds; ++rounds) {
            m_position = start;
            const auto takesAnyForm = [&](char c) {
                return takesEscaped(c, c == '%' ? rounds : 1) || takes(c);
            };
            if (std::all_of(key.begin(), key.end(), takesAnyForm))
                return true;
        }
        return false;
    }

    std::size_t position() const { return m_position; }
    bool ranOut() const { return m_ranOut; }

private:
    bool takes(char c)
    {
        if (m_position == m_text.size()) {
            m_ranOut = true;
            return false;
        }
        const bool isThere = m_text[m_position] == c;
        m_position += isThere ? 1 : 0;
        return isThere;
    }

    bool takesHex(char c)
    {
        const auto digit = [this](int value) {
            return takes("0123456789abcdef"[value]) || takes("0123456789ABCDEF"[value]);
        };
        const std::size_t start = m_position;
        if (digit((c >> 4) & 15) && digit(c & 15))
            return true;
        m_position = start;
        return false;
    }

    bool takesEscaped(char c, int leastRounds)
    {
        const std::size_t start = m_position;
        if (takes('%')) {
            for (int round = 1; round <= deepestEscape; ++round) {
                if (round >= leastRounds && takesHex(c))
                    return true;
                if (!takesHex('%'))
                    break;
            }
        } else if (takes('\\')) {
            if (c == '\\' && takes('\\'))
                return true;
            for (int extra = 1; extra < deepestEscape && takes('\\'); ++extra) {
            }
            if (((c == '/' || c == '"') && takes(c)) || (takes('u') && takesHex(0) && takesHex(c)))
                return true;
        }
        m_position = start;
        return false;
    }

    std::string_view m_text;
    std::size_t m_position;
    bool m_ranOut = false;
};

/// The first place from `i` on whose two bytes could begin the key in any of its forms. The last byte is one.
std::size_t nextCandidate(std::string_view text, std::size_t i, std::string_view key)
{
    if (i == text.size())
        return i;
    return firstIndexWhere(i, text.size() - 1, [text, first = key[0], second = key[1]](std::size_t at) {
        const char a = text[at];
        const char b = text[at + 1];
        return int(a == '%') | (int(a == first) & (int(b == second) | int(b == '%') | int(b == '\\')))
               | (int(a == '\\') & (int(b == '\\') | int(b == 'u') | int(b == first)));
    });
}

} // namespace

KeyScrubber::KeyScrubber(Secret key)
    : m_key(std::move(key))
{
}

void KeyScrubber::scrub(std::string& text) const
{
    mask(text, false);
}

void KeyScrubber::scrubPiece(std::string& piece, bool isLast)
{
    piece.insert(0, m_heldBack);
    const std::size_t certain = mask(piece, !isLast);
    m_heldBack = piece.substr(certain);
    piece.resize(certain);
}

std::size_t KeyScrubber::mask(std::string& text, bool mayContinue) const
{
    const std::string_view key = m_key.reveal();
    const std::size_t size = text.size();
    if (key.size() < shortestScrubbedKey || (size < key.size() && !mayContinue))
        return size;
    std::string masked;
    std::size_t copied = 0;
    std::size_t i = 0;
    for (; (i = nextCandidate(text, i, key)) < size; ++i) {
        EchoReader reader(text, i);
        const bool isKey = reader.takesKey(key);
        if (reader.ranOut() && mayContinue)
            break;
        if (isKey) {
            masked.append(text, copied, i - copied).append(maskedMark);
            copied = reader.position();
            i = copied - 1;
        }
    }
    if (copied > 0)
        text = std::move(masked.append(text, copied));
    return text.size() - (size - i);
}

} // namespace aik
