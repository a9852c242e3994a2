#include "services/openapi/ArgumentRepair.h"

#include "base/JsonScan.h"
#include "services/openapi/SchemaWriter.h"

#include <cmath>

namespace aik {
namespace {

bool holdsHugeNumber(const Json& value)
{
    if (value.is_structured())
        return std::any_of(value.begin(), value.end(), holdsHugeNumber);
    return value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63;
}

} // namespace

void repairValue(const Json& schema, Json& value)
{
    if (value.is_string() && !allowsType(schema, "string")) {
        // The value lies three levels deep in its request.
        auto parsed = parseJson(value.get_ref<const std::string&>(), limits::jsonDepth - 3);
        if (parsed && !holdsHugeNumber(*parsed))
            value = std::move(*parsed);
    } else if (value.is_number_integer() && !allowsType(schema, "integer") && allowsType(schema, "string")) {
        value = dumpJson(value);
    }
}

void repairArguments(const Json& inputSchema, Json& arguments)
{
    const Json& schemas = member(inputSchema, "properties");
    for (auto argument = arguments.begin(); argument != arguments.end();) {
        const Json& schema = member(schemas, argument.key());
        repairValue(schema, *argument);
        argument = argument->is_null() && !allowsType(schema, "null") ? arguments.erase(argument)
                                                                      : std::next(argument);
    }
}

Result<> checkDigitsSurvived(const Json& arguments, std::string_view text)
{
    if (!holdsHugeNumber(arguments))
        return {};
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            i = endOfJsonString(text, i) - 1;
        } else if (const auto end = std::min(text.find_first_not_of("0123456789+-.eE", i), text.size());
                   end > i) {
            const std::string_view number = text.substr(i, end - i);
            if (number.size() > 19 && number.find_first_of(".eE") == std::string_view::npos
                && holdsHugeNumber(Json::parse(number, nullptr, false)))
                return Error{
                    "invalid_arguments",
                    Text::tr("A whole number in the arguments is too long to be sent without rounding."),
                    Text::tr("Give it as a string.")};
            i = end - 1;
        }
    }
    return {};
}

} // namespace aik
