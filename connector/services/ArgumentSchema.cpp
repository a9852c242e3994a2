#include "services/ArgumentSchema.h"

#include "base/Redaction.h"
#include "base/Strings.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <cmath>

namespace aik {
namespace {

/// A schema that accepts at least what `schema` does, in keywords that the validator reads correctly.
/// Dropping a keyword only ever widens, except under `not`, `if` and `oneOf`; so the first two go and the
/// last becomes `anyOf`.
Json checkablePart(const Json& schema)
{
    Json part = Json::object();
    if (!schema.is_object())
        return part;
    for (const char* keyword : {"type", "enum", "const", "required", "minimum", "maximum", "minLength",
                                "maxLength", "minItems", "maxItems"}) {
        if (schema.contains(keyword))
            part[keyword] = schema[keyword];
    }
    for (const char* keyword : {"exclusiveMinimum", "exclusiveMaximum"}) {
        if (member(schema, keyword).is_number())
            part[keyword] = schema[keyword];
    }
    for (const auto& property : member(schema, "properties").items())
        part["properties"][property.key()] = checkablePart(property.value());
    if (schema.contains("items") && !schema.contains("prefixItems"))
        part["items"] = checkablePart(schema["items"]);
    if (const Json& others = member(schema, "additionalProperties");
        !others.is_null() && !schema.contains("patternProperties"))
        part["additionalProperties"] = others.is_boolean() ? others : checkablePart(others);
    for (const Json& each : member(schema, "allOf"))
        part["allOf"].push_back(checkablePart(each));
    for (const Json& each : member(schema, schema.contains("anyOf") ? "anyOf" : "oneOf"))
        part["anyOf"].push_back(checkablePart(each));
    return part;
}

/// JSON Schema counts 5.0 as an integer; the validator does not.
void makeWholeNumbersIntegers(Json& value)
{
    // Past this, a number is judged as if it were here; the call carries its own value all the same.
    constexpr double largest = 9e18;
    if (value.is_structured()) {
        for (Json& child : value)
            makeWholeNumbersIntegers(child);
    } else if (value.is_number_float() || (value.is_number() && value.get<double>() > largest)) {
        if (const auto number = value.get<double>(); std::trunc(number) == number)
            value = static_cast<std::int64_t>(std::clamp(number, -largest, largest));
    }
}

/// The schema of the value at `path`, as far as properties and items lead to it.
const Json& schemaAt(const Json& root, const std::vector<std::string>& path)
{
    const Json* schema = &root;
    for (const std::string& step : path) {
        const Json& property = member(member(*schema, "properties"), step);
        schema = property.is_null() ? &member(*schema, "items") : &property;
    }
    return *schema;
}

std::string describeFault(const valijson::ValidationResults::Error& fault, const Json& root)
{
    // Steps after "<root>" come as [name] or [0].
    std::vector<std::string> path;
    for (std::size_t i = 1; i < fault.context.size(); ++i)
        path.push_back(fault.context[i].substr(1, fault.context[i].size() - 2));
    const Json& schema = schemaAt(root, path);
    std::string text = fault.description;
    if (text.find("'type'") != std::string::npos && schema.contains("type"))
        text = "It must be of type " + dumpJson(schema["type"]) + ".";
    else if (text.find("enum") != std::string::npos && schema.contains("enum"))
        text = "It must be one of " + dumpJson(schema["enum"]) + ".";
    else if (text.find("'additionalProperties'") != std::string::npos)
        text = "There is no such member:" + text.substr(text.find(':') + 1);
    else if (const auto zeros = text.find(".000000"); zeros != std::string::npos)
        text.replace(zeros, std::string::npos, ".");
    if (!path.empty())
        text = "\"" + joined(path, ".") + "\": " + text;
    maskSecrets(text);
    return std::string(utf8Prefix(text, 600));
}

} // namespace

ArgumentSchema::ArgumentSchema(Json inputSchema)
    : m_source(std::move(inputSchema))
{
}

ArgumentSchema::~ArgumentSchema() = default;

Result<> ArgumentSchema::check(const Json& arguments) const
{
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    if (!m_compiled) {
        m_source = checkablePart(m_source);
        m_compiled = std::make_unique<valijson::Schema>();
        try {
            valijson::SchemaParser().populateSchema(Adapter(m_source), *m_compiled);
        } catch (const std::runtime_error&) {
            // A schema that is itself wrong is no reason to refuse the call.
            m_compiled = std::make_unique<valijson::Schema>();
        }
    }
    valijson::Validator validator;
    if (validator.validate(*m_compiled, Adapter(arguments), nullptr))
        return {};
    Json respelled = arguments;
    makeWholeNumbersIntegers(respelled);
    valijson::ValidationResults results;
    if (validator.validate(*m_compiled, Adapter(respelled), &results))
        return {};
    valijson::ValidationResults::Error first;
    results.popError(first);
    return Error{"invalid_arguments",
                 Text::tr("The arguments are not valid. %1").arg(describeFault(first, m_source)),
                 Text::tr("Correct them to fit the tool's input schema and call it again.")};
}

} // namespace aik
