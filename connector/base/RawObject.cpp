#include "base/RawObject.h"

#include "base/JsonGrammar.h"
#include "base/JsonScan.h"
#include "base/Strings.h"

#include <algorithm>

namespace aik {
namespace {

std::string unquotedKey(std::string_view quoted)
{
    if (quoted.size() >= 2 && quoted.find('\\') == std::string_view::npos)
        return std::string(quoted.substr(1, quoted.size() - 2));
    const auto key = parseServiceJson(quoted);
    return key && key->is_string() ? key->get<std::string>() : std::string();
}

} // namespace

std::optional<RawObject> RawObject::split(std::string_view validJson)
{
    return takeApart(std::string(validJson));
}

std::optional<RawObject> RawObject::takeApart(std::string validJson)
{
    if (!trimmed(withoutBom(validJson)).starts_with('{'))
        return std::nullopt;
    const auto children = jsonChildren(validJson);
    RawObject object;
    std::optional<std::size_t> bulk;
    for (std::size_t i = 0; 2 * i + 1 < children.size(); ++i) {
        const std::string_view value = children[2 * i + 1];
        if (value.size() > validJson.size() / 2)
            bulk = i;
        object.m_members.push_back({unquotedKey(children[2 * i]), std::string(bulk == i ? "" : value)});
    }
    if (bulk)
        object.m_members[*bulk].valueJson = cutOut(validJson, children[2 * *bulk + 1]);
    return object;
}

RawObject RawObject::from(const Json& object)
{
    RawObject result;
    for (const auto& item : object.items())
        result.m_members.push_back({item.key(), dumpJson(item.value())});
    return result;
}

const std::string* RawObject::find(std::string_view key) const
{
    const auto found =
        std::find_if(m_members.rbegin(), m_members.rend(), [key](const Member& m) { return m.key == key; });
    return found == m_members.rend() ? nullptr : &found->valueJson;
}

void RawObject::set(std::string_view key, std::string valueJson)
{
    erase(key);
    m_members.push_back({std::string(key), std::move(valueJson)});
}

std::optional<std::string> RawObject::take(std::string_view key)
{
    std::optional<std::string> last;
    for (Member& m : m_members) {
        if (m.key == key)
            last = std::move(m.valueJson);
    }
    erase(key);
    return last;
}

void RawObject::erase(std::string_view key)
{
    std::erase_if(m_members, [key](const Member& m) { return m.key == key; });
}

void RawObject::appendTo(std::string& out) const
{
    // With room for what closes a message, so that a large result is copied once.
    constexpr std::size_t punctuation = 4;
    std::size_t size = out.size() + punctuation;
    for (const Member& m : m_members)
        size += m.key.size() + m.valueJson.size() + punctuation;
    out.reserve(size);
    out += '{';
    for (const Member& m : m_members) {
        if (&m != &m_members.front())
            out += ',';
        out += quoteJson(m.key);
        out += ':';
        out += m.valueJson;
    }
    out += '}';
}

std::string RawObject::dump() const
{
    std::string text;
    appendTo(text);
    return text;
}

} // namespace aik
