#include "base/JsonGrammar.h"

#include "base/JsonScan.h"
#include "base/Strings.h"

#include <algorithm>
#include <charconv>

namespace aik {
namespace {

/// Each function takes what it names from the front of the text, and gives false where that is not there.
class GrammarReader {
public:
    explicit GrammarReader(std::string_view text)
        : m_rest(text)
    {
    }

    bool takeDocument()
    {
        do {
            if (!takeUpToFirstLeaf())
                return false;
            while (!m_closers.empty() && takeMark(m_closers.back()))
                m_closers.pop_back();
        } while (!m_closers.empty() && takeMark(','));
        skipSpace();
        return m_closers.empty() && m_rest.empty();
    }

private:
    /// A leaf is a scalar or an empty container.
    bool takeUpToFirstLeaf()
    {
        for (;;) {
            if (m_closers.ends_with('}') && !(takeMark('"') && takeRestOfString() && takeMark(':')))
                return false;
            const char closer = takeMark('{') ? '}' : take('[') ? ']' : '\0';
            if (closer == '\0')
                return takeScalar();
            if (takeMark(closer))
                return true;
            m_closers += closer;
        }
    }

    bool takeScalar()
    {
        if (take('"'))
            return takeRestOfString();
        return takeWord("true") || takeWord("false") || takeWord("null") || takeNumber();
    }

    bool takeRestOfString()
    {
        for (;;) {
            m_rest.remove_prefix(plainJsonRun(m_rest));
            if (!take('\\'))
                return take('"');
            if (!takeEscape())
                return false;
        }
    }

    bool takeEscape()
    {
        if (takeOneOf("\"n\\/bfrt"))
            return true;
        constexpr std::string_view hex = "0123456789abcdefABCDEF";
        return take('u') && takeOneOf(hex) && takeOneOf(hex) && takeOneOf(hex) && takeOneOf(hex);
    }

    bool takeNumber()
    {
        take('-');
        if (!(take('0') || takeDigits()) || (take('.') && !takeDigits()))
            return false;
        if (!take('e') && !take('E'))
            return true;
        takeOneOf("+-");
        return takeDigits();
    }

    bool takeDigits()
    {
        const std::size_t before = m_rest.size();
        while (!m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9')
            m_rest.remove_prefix(1);
        return m_rest.size() < before;
    }

    bool takeMark(char mark)
    {
        skipSpace();
        return take(mark);
    }

    void skipSpace()
    {
        while (take(' ') || take('\n') || take('\t') || take('\r')) {
        }
    }

    bool takeOneOf(std::string_view choices)
    {
        return std::ranges::any_of(choices, [this](char c) { return take(c); });
    }

    bool take(char expected)
    {
        const bool isThere = !m_rest.empty() && m_rest.front() == expected;
        if (isThere)
            m_rest.remove_prefix(1);
        return isThere;
    }

    bool takeWord(std::string_view expected)
    {
        const bool isThere = m_rest.starts_with(expected);
        if (isThere)
            m_rest.remove_prefix(expected.size());
        return isThere;
    }

    std::string_view m_rest;
    std::string m_closers; ///< Of the containers that are open.
};

constexpr std::size_t unitEscapeLength = 6;

/// The UTF-16 unit that a `\u` escape at the front spells, or 0.
char16_t escapedUnit(std::string_view text)
{
    std::uint16_t unit = 0;
    if (text.starts_with("\\u") && text.size() >= unitEscapeLength)
        std::from_chars(text.data() + 2, text.data() + unitEscapeLength, unit, 16);
    return unit;
}

} // namespace

bool isJson(std::string_view text)
{
    return QUtf8StringView(text.data(), std::ssize(text)).isValidUtf8() && GrammarReader(text).takeDocument();
}

std::size_t jsonEscapeLength(std::string_view text)
{
    if (!text.starts_with("\\u"))
        return 2;
    const bool isPair = QChar::isHighSurrogate(escapedUnit(text))
                        && QChar::isLowSurrogate(escapedUnit(text.substr(unitEscapeLength)));
    return isPair ? 2 * unitEscapeLength : unitEscapeLength;
}

std::string withoutHalfPairs(std::string_view json)
{
    std::string whole(json);
    for (std::size_t at = json.find('\\'); at != std::string_view::npos;) {
        const std::size_t length = jsonEscapeLength(json.substr(at));
        if (length == unitEscapeLength && QChar::isSurrogate(escapedUnit(json.substr(at))))
            whole.replace(at, length, "\\ufffd");
        at = json.find('\\', at + length);
    }
    return whole;
}

Result<Json> parseServiceJson(std::string_view text, int maxDepth)
{
    Result<Json> parsed = parseJson(text, maxDepth);
    if (parsed || parsed.error().code != "json_invalid")
        return parsed;
    return parseJson(withoutHalfPairs(text), maxDepth);
}

} // namespace aik
