#include "services/openapi/InputReader.h"

#include "services/openapi/BodyExample.h"
#include "services/openapi/SchemaWriter.h"

#include <locale>
#include <map>

namespace aik {
namespace {

constexpr std::size_t mostParameters = 500;

/// The path's parameters, with the operation's own in place of those of the same name.
std::vector<const Json*> parametersOf(References& references, const Json& pathItem, const Json& operation)
{
    std::vector<const Json*> parameters;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> positions;
    for (const Json* owner : {&pathItem, &operation}) {
        if (listMember(*owner, "parameters").size() > mostParameters)
            setAside(Text::tr("It has more than the limit of %1 parameters.").arg(mostParameters));
        for (const Json& listed : listMember(*owner, "parameters")) {
            const Json& parameter = references.resolve(listed);
            const std::string& name = stringMember(parameter, "name");
            if ((name.empty() || name.size() > 200) && member(parameter, "in") != "body")
                setAside(Text::tr("One of its parameters has no usable name."));
            const auto [position, isNew] =
                positions.try_emplace({stringMember(parameter, "in"), name}, parameters.size());
            if (isNew)
                parameters.emplace_back();
            parameters[position->second] = &parameter;
        }
    }
    return parameters;
}

/// What the strictest AI apps accept.
std::string legalArgumentName(std::string_view name)
{
    std::string legal;
    for (const char c : name.substr(0, 64)) {
        if (std::isalnum(c, std::locale::classic()) || c == '_' || c == '.' || c == '-')
            legal += c;
        else if (!legal.empty() && c != ']')
            legal += '_';
    }
    return legal.empty() ? "argument" : legal;
}

/// Headers that are ours to set, or that would let a read turn into a write.
bool isReservedHeader(const std::string& name)
{
    constexpr auto reserved = names("accept", "accept-encoding", "content-type", "authorization",
                                    "x-http-method-override", "x-http-method", "x-method-override");
    return std::find(reserved.begin(), reserved.end(), lowerAscii(name)) != reserved.end()
           || isFramingHeader(name);
}

/// Some documents list the key again among each operation's parameters. A model must not be asked for it.
bool asksForTheKey(const Json& declared, const Json& operation, const KeyStyle& keyStyle)
{
    const std::string& place = stringMember(declared, "in");
    const std::string& name = stringMember(declared, "name");
    if (place == nameOf(keyStyle.place) && equalsIgnoringCase(name, keyStyle.name))
        return true;
    return operation.contains("security") && name == "token" && place != "path"
           && startsWithIgnoringCase(stringMember(declared, "description"), "Authentication token");
}

void readStyle(const Json& declared, bool isSwagger, Parameter& parameter)
{
    using Style = Parameter::Style;
    static const std::map<std::string_view, Style> styles{
        {"label", Style::Label},         {"matrix", Style::Matrix},
        {"ssv", Style::SpaceDelimited},  {"spaceDelimited", Style::SpaceDelimited},
        {"pipes", Style::PipeDelimited}, {"pipeDelimited", Style::PipeDelimited},
        {"tsv", Style::TabDelimited},    {"deepObject", Style::DeepObject},
    };
    const std::string& style = stringMember(declared, isSwagger ? "collectionFormat" : "style");
    if (const auto known = styles.find(style); known != styles.end())
        parameter.style = known->second;
    const bool isForm = parameter.style == Style::Plain && parameter.place != Parameter::Place::Path
                        && parameter.place != Parameter::Place::Header;
    const Json& explode = member(declared, "explode");
    parameter.explodes = isSwagger ? style == "multi" : explode == true || (isForm && explode != false);
    const Json& content = objectMember(declared, "content");
    if (!content.empty() && content.begin().key().find("json") != std::string::npos)
        parameter.style = Style::AsJson;
}

/// OpenAPI has no word for a path parameter that spans segments; these are the ways that documents say it.
Parameter::Slashes slashesIn(const Json& declared)
{
    const std::string name = lowerAscii(stringMember(declared, "name"));
    for (const char* mark : {"allowReserved", "x-multi-segment", "x-ms-skip-url-encoding"}) {
        if (member(declared, mark) == true)
            return Parameter::Slashes::Kept;
    }
    if (lowerAscii(utf8Prefix(stringMember(declared, "description"), 500)).find("url-encoded")
        != std::string::npos)
        return Parameter::Slashes::Encoded;
    if (name.ends_with('+') || name.ends_with("path")
        || member(member(declared, "schema"), "format") == "path")
        return Parameter::Slashes::Kept;
    return Parameter::Slashes::Refused;
}

class InputWriter {
public:
    InputWriter(SchemaWriter schemas, bool isSwagger, Operation operation)
        : m_schemas(std::move(schemas))
        , m_isSwagger(isSwagger)
        , m_operation(std::move(operation))
    {
    }

    void addParameter(const Json& declared, bool isTerse)
    {
        using Place = Parameter::Place;
        static const std::map<std::string_view, Place> places{{"path", Place::Path},
                                                              {"query", Place::Query},
                                                              {"header", Place::Header},
                                                              {"cookie", Place::Cookie},
                                                              {"formData", Place::BodyMember}};
        const std::string in = stringMember(declared, "in");
        Parameter parameter{stringMember(declared, "name")};
        if (!places.contains(in))
            setAside(Text::tr("Its parameter %1 does not say where it goes.").arg(parameter.name));
        parameter.place = places.at(in);
        if (parameter.place == Place::Path
            && m_operation.path.find('{' + parameter.name + '}') == std::string::npos)
            return;
        readStyle(declared, m_isSwagger, parameter);
        parameter.slashes = slashesIn(declared);

        const Json& content = objectMember(declared, "content");
        const Json& source = member(content.empty() ? declared : content.front(), "schema");
        Json schema = isTerse ? Json::object() : m_schemas.write(source.is_null() ? declared : source);
        if (const auto text = shortened(stringMember(declared, "description"), 500);
            !text.empty() && !isTerse && !source.is_null()) {
            m_schemas.spend(text.size());
            const std::string rules = stringMember(schema, "description");
            schema["description"] = rules.starts_with('(') ? text + ' ' + rules : text;
        }
        parameter.argument =
            addArgument(parameter.name, in, std::move(schema),
                        parameter.place == Place::Path || member(declared, "required") == true);
        m_operation.parameters.push_back(std::move(parameter));
    }

    void addUndeclaredPathParameters()
    {
        const std::string path = m_operation.path;
        for (auto open = path.find('{'); open != std::string::npos; open = path.find('{', open + 1)) {
            const auto close = path.find_first_of("{}/", open + 1);
            if (close == std::string::npos || path[close] != '}' || close == open + 1)
                setAside(Text::tr("The braces in its path do not enclose a name."));
            const std::string name = path.substr(open + 1, close - open - 1);
            if (std::none_of(m_operation.parameters.begin(), m_operation.parameters.end(),
                             [&](const auto& each) {
                                 return each.place == Parameter::Place::Path && each.name == name;
                             }))
                addParameter({{"name", name}, {"in", "path"}, {"schema", {{"type", "string"}}}}, false);
        }
    }

    void addBody(const RequestBody& body, bool isTerse)
    {
        m_operation.bodyFormat = body.format;
        m_operation.contentType = body.contentType;
        m_operation.isBodyRequired = body.isRequired;
        if (body.holder == nullptr)
            return;
        Json schema = isTerse ? Json::object() : m_schemas.write(member(*body.holder, "schema"));
        if (body.format == Operation::BodyFormat::PlainText)
            schema = {{"type", "string"}, {"description", "The body, as " + body.contentType}};
        for (const auto& field : objectMember(schema, "properties").items()) {
            Parameter parameter{field.key(), Parameter::Place::BodyMember};
            if (body.format == Operation::BodyFormat::Form)
                readStyle(member(member(*body.holder, "encoding"), field.key()), false, parameter);
            m_operation.parameters.push_back(std::move(parameter));
        }
        if (canSpread(schema))
            return spread(schema, body.isRequired);
        if (!body.description.empty())
            schema.emplace("description", body.description);
        m_operation.bodyArgument = addArgument("body", "content", std::move(schema), body.isRequired);
    }

    void moveInto(Endpoint& endpoint)
    {
        endpoint.inputSchema = {{"type", "object"}, {"properties", std::move(m_arguments)}};
        if (!m_required.empty())
            endpoint.inputSchema["required"] = m_required;
        // A misspelt filter that was dropped in silence would give a wrong answer.
        if (!m_operation.takesOtherMembers)
            endpoint.inputSchema["additionalProperties"] = false;
        endpoint.operation = std::move(m_operation);
    }

private:
    std::string addArgument(const std::string& wanted, const std::string& place, Json schema, bool isRequired)
    {
        const std::string legal = legalArgumentName(wanted);
        std::string name = legal;
        for (int n = 1; m_arguments.contains(name); ++n)
            name = legal.substr(0, 50) + '_' + place + (n == 1 ? "" : std::to_string(n));
        m_arguments[name] = std::move(schema);
        if (isRequired)
            m_required.push_back(name);
        return name;
    }

    bool canSpread(const Json& schema) const
    {
        const Json& members = objectMember(schema, "properties");
        if (members.empty() || schema.contains("anyOf") || !allowsType(schema, "object"))
            return false;
        for (const auto& each : members.items()) {
            if (m_arguments.contains(each.key()) || legalArgumentName(each.key()) != each.key())
                return false;
        }
        const auto required = stringsOf(member(schema, "required"));
        return std::all_of(required.begin(), required.end(),
                           [&](const auto& name) { return members.contains(name); });
    }

    void spread(const Json& schema, bool isBodyRequired)
    {
        m_arguments.update(schema["properties"]);
        m_operation.takesOtherMembers = member(schema, "additionalProperties") != false;
        const auto required = stringsOf(member(schema, "required"));
        // Most documents forget to mark a body as required; a POST whose body needs nothing gets `{}`.
        m_operation.isBodyRequired = isBodyRequired || (required.empty() && m_operation.method == "POST");
        if (isBodyRequired)
            m_required.insert(m_required.end(), required.begin(), required.end());
    }

    SchemaWriter m_schemas;
    bool m_isSwagger;
    Operation m_operation;
    Json m_arguments = Json::object();
    std::vector<std::string> m_required;
};

} // namespace

void readInputs(References& references, const Json& pathItem, const Json& operation, const KeyStyle& keyStyle,
                std::size_t schemaBytes, Endpoint& endpoint)
{
    std::vector<const Json*> parameters = parametersOf(references, pathItem, operation);
    const RequestBody body = requestBodyOf(references, operation, parameters);
    std::erase_if(parameters, [&](const Json* each) {
        const std::string& place = stringMember(*each, "in");
        return place == "body" || asksForTheKey(*each, operation, keyStyle)
               || (place == "header" && isReservedHeader(stringMember(*each, "name")));
    });
    // A path parameter has the first claim to its name.
    std::stable_partition(parameters.begin(), parameters.end(),
                          [](const Json* each) { return member(*each, "in") == "path"; });
    if (body.holder != nullptr)
        endpoint.requestExample = exampleOf(references, *body.holder, ExampleUse::Request);

    constexpr int namesAlone = -1;
    for (const int levels : {6, 4, 3, 2, 1, 0, namesAlone}) {
        const bool isTerse = levels == namesAlone;
        try {
            InputWriter writer(SchemaWriter(references, levels, isTerse ? SIZE_MAX : schemaBytes),
                               references.root().contains("swagger"), endpoint.operation);
            for (const Json* parameter : parameters)
                writer.addParameter(*parameter, isTerse);
            writer.addUndeclaredPathParameters();
            writer.addBody(body, isTerse);
            return writer.moveInto(endpoint);
        } catch (const SchemaWriter::TooLarge&) {
            continue;
        }
    }
}

} // namespace aik
