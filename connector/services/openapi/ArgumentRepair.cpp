#include "services/openapi/ArgumentRepair.h"

#include "services/openapi/SchemaWriter.h"

namespace aik {

void repairValue(const Json& schema, Json& value)
{
    if (value.is_string() && !allowsType(schema, "string")) {
        // The value lies three levels deep in its request.
        auto parsed = parseJson(value.get_ref<const std::string&>(), limits::jsonDepth - 3);
        if (parsed)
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

} // namespace aik
