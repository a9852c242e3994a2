#include "clients/JsonDocument.h"

#include "base/JsonScan.h"

#include <algorithm>

namespace aik {
namespace {

constexpr std::string_view jsonSpaces = " \t\r\n";
constexpr std::string_view jsonLineEnds = "\r\n";
constexpr auto nowhere = std::string::npos;
constexpr int configDepth = 256;

/// Turns comments into `filler`, line ends inside them too where `filler` is no space. A comment that never
/// closes stays, for the parser to point at.
std::string withCommentsAs(std::string text, char filler)
{
    for (std::size_t i = 0; (i = text.find_first_of("\"/", i)) != nowhere;) {
        std::size_t end = i + 1;
        if (text[i] == '"') {
            i = endOfJsonString(text, i);
            continue;
        }
        if (text.compare(i, 2, "//") == 0)
            end = std::min(text.find_first_of(jsonLineEnds, i), text.size());
        else if (const auto close = text.compare(i, 2, "/*") == 0 ? text.find("*/", i + 2) : nowhere;
                 close != nowhere)
            end = close + 2;
        else
            break;
        for (; i < end; ++i) {
            if (filler != ' ' || jsonLineEnds.find(text[i]) == nowhere)
                text[i] = filler;
        }
    }
    return text;
}

std::string withoutTrailingCommas(std::string text)
{
    for (std::size_t i = 0; (i = text.find_first_of("\",", i)) != nowhere;) {
        if (text[i] == '"') {
            i = endOfJsonString(text, i);
            continue;
        }
        const std::size_t next = text.find_first_not_of(jsonSpaces, i + 1);
        const std::size_t previous = i == 0 ? nowhere : text.find_last_not_of(jsonSpaces, i - 1);
        if (next != nowhere && previous != nowhere && (text[next] == '}' || text[next] == ']')
            && text[previous] != '{' && text[previous] != '[')
            text[i] = ' ';
        ++i;
    }
    return text;
}

/// JavaScript writes half of an emoji as an escape where it cut a string, and the library refuses that.
void blankHalfCharacters(std::string& text)
{
    const auto isHalf = [&](std::size_t at, std::string_view thirdDigits) {
        return at + 6 <= text.size() && startsWithIgnoringCase(std::string_view(text).substr(at), "\\ud")
               && thirdDigits.find(text[at + 3]) != nowhere;
    };
    for (std::size_t i = 0; (i = text.find('\\', i)) != nowhere; i += 2) {
        if (isHalf(i, "89abAB") && isHalf(i + 6, "cdefCDEF"))
            i += 6;
        else if (isHalf(i, "89abcdefABCDEF"))
            text[i + 2] = 'f';
    }
}

} // namespace

JsonDocument::JsonDocument(std::string text, ConfigFormat format)
    : ConfigDocument(std::move(text), std::move(format))
{
}

Json JsonDocument::read()
{
    m_withoutComments = withCommentsAs(text(), ' ');
    m_strict = withoutTrailingCommas(m_withoutComments);
    m_isLoose = m_strict != text();
    blankHalfCharacters(m_strict);
    const std::size_t first = m_strict.find_first_not_of(jsonSpaces);
    if (first == nowhere)
        return Json::object();
    Result<Json> value = parseJson(m_strict, configDepth);
    if (!value)
        throw Failure({"config_unparsable", value.error().summary});
    m_top = {first, m_strict.find_last_not_of(jsonSpaces) + 1};
    if (value->is_object())
        find(*m_top, format().root);
    return std::move(*value);
}

std::optional<JsonDocument::Member> JsonDocument::find(Span object, const std::string& key) const
{
    const auto children =
        jsonChildren(std::string_view(m_strict).substr(object.begin, object.end - object.begin));
    const auto offsetOf = [&](std::string_view part) { return std::size_t(part.data() - m_strict.data()); };
    std::optional<Member> found;
    for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
        if (*parseJson(children[i]) != key)
            continue;
        const std::size_t value = offsetOf(children[i + 1]);
        if (found) {
            const auto line = std::count(m_strict.data(), children[i].data(), '\n') + 1;
            throw Failure(
                {"config_unparsable", Text::tr("“%1” appears a second time on line %2.").arg(key).arg(line)});
        }
        found = Member{offsetOf(children[i]), {value, value + children[i + 1].size()}};
    }
    return found;
}

JsonDocument::Member JsonDocument::memberAt(const Path& path) const
{
    Member found = find(m_top.value(), format().root).value();
    for (const std::string& key : path)
        found = find(found.value, key).value();
    return found;
}

ConfigDocument::Span JsonDocument::spanOfString(const Path& path) const
{
    return memberAt(path).value;
}

std::string JsonDocument::added(const std::string& name, const Json& entry) const
{
    const Json firstServer{{name, entry}};
    if (!m_top) {
        const bool endsLine = text().empty() || jsonLineEnds.find(text().back()) != nowhere;
        return text() + std::string(endsLine ? "" : lineEnd()) + written({{format().root, firstServer}}, "")
               + std::string(lineEnd());
    }
    const std::optional<Member> root = find(*m_top, format().root);
    return root ? inserted(root->value, name, entry) : inserted(*m_top, format().root, firstServer);
}

std::string JsonDocument::inserted(Span object, const std::string& key, const Json& value) const
{
    const std::size_t inside = object.begin + 1;
    const std::size_t next = m_strict.find_first_not_of(jsonSpaces, inside);
    const bool isEmpty = next + 1 == object.end;
    const std::size_t lineBreak =
        withCommentsAs(text().substr(inside, next - inside), '/').find_first_of(jsonLineEnds);
    const std::string outer = indentAt(object.begin);
    const auto onItsOwnLine = [&](const std::string& indent) {
        return std::string(lineEnd()) + indent + quoteJson(key) + ": " + written(value, indent);
    };

    if (lineBreak != nowhere) {
        const Span at{inside + lineBreak, inside + lineBreak};
        return spliced(at, isEmpty ? onItsOwnLine(outer + indentStep()) : onItsOwnLine(indentAt(next)) + ',');
    }
    if (isEmpty)
        return spliced({inside, inside}, onItsOwnLine(outer + indentStep()) + std::string(lineEnd()) + outer);
    return spliced({inside, inside}, quoteJson(key) + ": " + written(value, std::nullopt) + ',');
}

std::string JsonDocument::removed(const std::string& name) const
{
    const Member entry = memberAt({name});
    const std::size_t after = m_withoutComments.find_first_not_of(jsonSpaces, entry.value.end);
    const std::size_t before = m_withoutComments.find_last_not_of(jsonSpaces, entry.key - 1);
    std::string edited = text();
    if (edited[after] == ',')
        edited.erase(after, 1);

    // Its line goes with it, unless what follows on that line would end up inside a comment.
    std::size_t begin = entry.key;
    const std::size_t lineStart = edited.find_last_not_of(" \t", entry.key - 1);
    const std::size_t rest = edited.find_first_not_of(" \t", entry.value.end);
    if (jsonLineEnds.find(edited[lineStart]) != nowhere && jsonLineEnds.find(edited[rest]) != nowhere)
        begin = edited.compare(lineStart - 1, 2, "\r\n") == 0 ? lineStart - 1 : lineStart;
    edited.erase(begin, entry.value.end - begin);

    if (text()[after] != ',' && text()[before] == ',')
        edited.erase(before, 1);
    return edited;
}

std::string JsonDocument::replaced(const std::string& name, const Json& entry) const
{
    const Member old = memberAt({name});
    return spliced(old.value, written(entry, indentAt(old.key)));
}

std::string JsonDocument::indentAt(std::size_t offset) const
{
    const std::size_t start = text().find_last_of(jsonLineEnds, offset) + 1;
    return text().substr(start, text().find_first_not_of(" \t", start) - start);
}

std::string JsonDocument::indentStep() const
{
    const std::string first = m_top ? indentAt(m_strict.find_first_not_of(jsonSpaces, m_top->begin + 1)) : "";
    return first.empty() ? "  " : first;
}

/// On one line where there is no `indent`.
std::string JsonDocument::written(const Json& value, const std::optional<std::string>& indent) const
{
    if (!value.is_object() || value.empty())
        return dumpJson(value);
    const std::optional<std::string> inner = indent ? std::optional(*indent + indentStep()) : std::nullopt;
    const std::string beforeMember = inner ? std::string(lineEnd()) + *inner : " ";
    std::vector<std::string> members;
    for (const std::string& key : keysInReadingOrder(value))
        members.push_back(beforeMember + quoteJson(key) + ": " + written(value.at(key), inner));
    return '{' + joined(members, ",") + (indent ? std::string(lineEnd()) + *indent : " ") + '}';
}

} // namespace aik
