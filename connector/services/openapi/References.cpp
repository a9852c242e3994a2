#include "services/openapi/References.h"

#include "base/Strings.h"
#include "services/ApiPath.h"

namespace aik {

References::References(const Json& root)
    : m_root(root)
{
}

const Json& References::resolve(const Json& node)
{
    constexpr int longestChain = 32;
    const Json* current = &node;
    for (int step = 0; step < longestChain; ++step) {
        const std::string& reference = stringMember(*current, "$ref");
        if (reference.empty())
            return *current;
        current = &target(reference);
    }
    setAside(
        Text::tr("Its reference %1 only leads in a circle.").arg(shortened(stringMember(node, "$ref"), 200)));
}

const Json& References::target(const std::string& reference)
{
    if (const auto known = m_targets.find(reference); known != m_targets.end())
        return *known->second;
    if (!reference.starts_with('#'))
        setAside(Text::tr("It refers to another file, %1, and other files are not fetched.")
                     .arg(shortened(reference, 200)));
    try {
        const Json& found = m_root.at(Json::json_pointer(percentDecoded(reference.substr(1))));
        m_targets.emplace(reference, &found);
        return found;
    } catch (const Json::exception&) {
        setAside(
            Text::tr("It refers to %1, which the document does not have.").arg(shortened(reference, 200)));
    }
}

void setAside(Text reason)
{
    throw Failure({"operation_unusable", std::move(reason)});
}

const Json& listMember(const Json& object, std::string_view key)
{
    static const Json none = Json::array();
    const Json& value = member(object, key);
    return value.is_array() ? value : none;
}

const Json& objectMember(const Json& object, std::string_view key)
{
    static const Json none = Json::object();
    const Json& value = member(object, key);
    return value.is_object() ? value : none;
}

std::vector<std::string> stringsOf(const Json& value)
{
    std::vector<std::string> strings;
    for (const Json& item : value) {
        if (item.is_string())
            strings.push_back(item.get<std::string>());
    }
    return strings;
}

std::string shortened(std::string_view text, std::size_t bytes)
{
    text = trimmed(text);
    return text.size() <= bytes ? std::string(text) : std::string(utf8Prefix(text, bytes)) + "…";
}

} // namespace aik
