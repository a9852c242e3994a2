#include "services/openapi/ParameterStyles.h"

#include "base/Strings.h"
#include "protocol/LongIntegers.h"
#include "services/ApiPath.h"

#include <cmath>

namespace aik {
namespace {

using Style = Parameter::Style;

/// A list's items; an object's names and values, as `name=value` where `isPaired` and else in turn.
std::vector<std::string> piecesOf(const Json& value, bool isPaired, bool isEncoded)
{
    const auto written = [&](const std::string& text) { return isEncoded ? percentEncoded(text) : text; };
    if (!value.is_structured())
        return {written(scalarText(value))};
    std::vector<std::string> pieces;
    for (const auto& item : value.items()) {
        if (item.value().is_null())
            continue;
        if (value.is_object() && !isPaired)
            pieces.push_back(written(item.key()));
        const std::string name = value.is_object() && isPaired ? written(item.key()) + '=' : "";
        pieces.push_back(name + written(scalarText(item.value())));
    }
    return pieces;
}

std::string_view delimiterOf(Style style)
{
    switch (style) {
    case Style::SpaceDelimited:
        return "%20";
    case Style::PipeDelimited:
        return "%7C";
    case Style::TabDelimited:
        return "%09";
    default:
        return ",";
    }
}

void appendDeepPairs(std::vector<std::string>& pairs, const std::string& name, const Json& value)
{
    if (value.is_structured()) {
        for (const auto& item : value.items())
            appendDeepPairs(pairs, name + "%5B" + percentEncoded(item.key()) + "%5D", item.value());
    } else if (!value.is_null()) {
        pairs.push_back(name + '=' + percentEncoded(scalarText(value)));
    }
}

std::vector<std::string> pairsOf(const Parameter& parameter, const Json& value)
{
    const std::string name = percentEncoded(parameter.name);
    if (parameter.style == Style::AsJson)
        return {name + '=' + percentEncoded(exactJson(value))};
    std::vector<std::string> pairs;
    if (parameter.style == Style::DeepObject) {
        appendDeepPairs(pairs, name, value);
        return pairs;
    }
    pairs = piecesOf(value, parameter.explodes, true);
    if (!parameter.explodes && !pairs.empty())
        return {name + '=' + joined(pairs, delimiterOf(parameter.style))};
    if (!value.is_object()) {
        for (std::string& pair : pairs)
            pair.insert(0, name + '=');
    }
    return pairs;
}

} // namespace

std::string scalarText(const Json& value)
{
    if (value.is_string())
        return value.get<std::string>();
    if (value.is_number_float()) {
        constexpr double largestExact = 9007199254740992.0;
        const auto number = value.get<double>();
        if (std::trunc(number) == number && std::abs(number) <= largestExact)
            return std::to_string(static_cast<std::int64_t>(number));
    }
    return exactJson(value);
}

std::string inPathStyle(const Parameter& parameter, const Json& value)
{
    if (parameter.style == Style::AsJson)
        return percentEncoded(exactJson(value));
    if (parameter.style == Style::Matrix)
        return ';' + joined(pairsOf(parameter, value), ";");
    const auto pieces = piecesOf(value, parameter.explodes, true);
    if (parameter.style == Style::Label)
        return '.' + joined(pieces, parameter.explodes ? "." : ",");
    return joined(pieces, delimiterOf(parameter.style));
}

std::string inHeaderStyle(const Parameter& parameter, const Json& value)
{
    if (parameter.style == Style::AsJson)
        return exactJson(value);
    return joined(piecesOf(value, parameter.explodes, false), percentDecoded(delimiterOf(parameter.style)));
}

void appendInQueryStyle(std::string& pairs, const Parameter& parameter, const Json& value,
                        std::string_view separator)
{
    if (value.is_null())
        return;
    for (const std::string& pair : pairsOf(parameter, value))
        pairs.append(pairs.empty() ? "" : separator).append(pair);
}

} // namespace aik
