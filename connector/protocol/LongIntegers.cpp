#include "protocol/LongIntegers.h"

#include "base/JsonScan.h"
#include "base/Strings.h"
#include "protocol/RawMessage.h"

#include <cmath>
#include <map>

namespace aik {
namespace {

bool holdsHugeNumber(const Json& value)
{
    if (value.is_structured())
        return std::any_of(value.begin(), value.end(), holdsHugeNumber);
    return value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63;
}

void restoreDigits(Json& value, std::string_view text);

void restoreDigitsOfChildren(Json& container, std::string_view text)
{
    const std::vector<std::string_view> children = jsonChildren(text);
    if (container.is_array()) {
        for (std::size_t i = 0; i < std::min(children.size(), container.size()); ++i)
            restoreDigits(container[i], children[i]);
        return;
    }
    // Of two members with one name the last counts.
    std::map<std::string, std::string_view> members;
    for (std::size_t i = 0; i + 1 < children.size(); i += 2)
        members[Json::parse(children[i]).get<std::string>()] = children[i + 1];
    for (const auto& [name, written] : members) {
        if (const auto found = container.find(name); found != container.end())
            restoreDigits(*found, written);
    }
}

/// `text` is the valid JSON that `value` was read from, before any repair.
void restoreDigits(Json& value, std::string_view text)
{
    if (!holdsHugeNumber(value))
        return;
    text = trimmed(withoutBom(text));
    if (text.starts_with('"'))
        restoreDigits(value, Json::parse(text).get<std::string>());
    else if (value.is_structured())
        restoreDigitsOfChildren(value, text);
    else if (text.find_first_not_of("-0123456789") == std::string_view::npos)
        value = Json::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

void appendExactJson(std::string& out, const Json& value)
{
    if (value.is_binary()) {
        out.append(value.get_binary().begin(), value.get_binary().end());
    } else if (value.is_structured()) {
        out += value.is_array() ? '[' : '{';
        for (auto child = value.begin(); child != value.end(); ++child) {
            if (child != value.begin())
                out += ',';
            if (value.is_object())
                out.append(quoteJson(child.key())).append(":");
            appendExactJson(out, *child);
        }
        out += value.is_array() ? ']' : '}';
    } else {
        out += dumpJson(value);
    }
}

} // namespace

std::optional<Json> withLongIntegers(const Json& arguments, const Message& request)
{
    if (!holdsHugeNumber(arguments))
        return std::nullopt;
    std::optional<Json> exact(std::in_place, arguments);
    const RawObject params = rawParamsOf(request);
    if (const std::string* text = params.find("arguments"))
        restoreDigits(*exact, *text);
    return exact;
}

std::string exactJson(const Json& value)
{
    std::string text;
    appendExactJson(text, value);
    return text;
}

} // namespace aik
