#include "services/openapi/ApiCall.h"

#include "services/openapi/ArgumentRepair.h"
#include "services/openapi/References.h"

#include <QUrlQuery>

namespace aik {
namespace {

constexpr std::size_t mostQueryParameters = 200;

[[noreturn]] void refuseCall(Text summary, Text fix = {})
{
    throw Failure({"invalid_arguments", std::move(summary), std::move(fix)});
}

Error unknownRoute(const ApiSurface& surface, const std::string& method, std::string_view path)
{
    const Text summary =
        Text::tr("The API's document has no route %1 %2.").arg(method).arg(shortened(path, 200));
    std::vector<std::string> others;
    for (const char* other : {"GET", "POST", "PUT", "PATCH", "DELETE"}) {
        if (const auto match = surface.routes().match(other, path); match && match->endpoint->isOffered())
            others.emplace_back(other);
    }
    return {"route_unknown", summary,
            others.empty() ? Text::tr("Find the route with list_endpoints.")
                           : Text::tr("That path takes %1.").arg(joined(others))};
}

void moveQueryOutOfPath(Json& arguments)
{
    const std::string path = stringMember(arguments, "path");
    const std::size_t mark = path.find('?');
    const Json& given = member(arguments, "query");
    if (mark == std::string::npos || path.size() > 8 * limits::kibibyte
        || !(given.is_null() || given.is_object()))
        return;
    arguments["path"] = path.substr(0, mark);
    const QUrlQuery embedded(toQString(path.substr(mark + 1)).replace('+', "%20"));
    for (const auto& [name, text] : embedded.queryItems(QUrl::FullyDecoded)) {
        Json& value = arguments["query"][name.toStdString()];
        if (value.is_null()) {
            value = text.toStdString();
        } else {
            value = value.is_array() ? value : Json::array({value});
            value.push_back(text.toStdString());
        }
    }
}

void fillPath(ApiCall& call, const std::map<std::string, std::string>& values)
{
    for (Parameter& parameter : call.operation.parameters) {
        const auto found = values.find(parameter.name);
        if (parameter.place != Parameter::Place::Path || found == values.end())
            continue;
        std::string value = percentDecoded(found->second);
        if (value == '{' + parameter.name + '}')
            refuseCall(Text::tr("The path still holds %1.").arg(value),
                       Text::tr("Put the value in its place."));
        // The caller has written the value in its style already.
        const std::string opening =
            parameter.style == Parameter::Style::Label ? "." : ';' + parameter.name + '=';
        if (parameter.style == Parameter::Style::AsJson)
            parameter.style = Parameter::Style::Plain;
        if (parameter.style != Parameter::Style::Plain && value.starts_with(opening))
            value.erase(0, opening.size());
        call.arguments[parameter.argumentName()] = std::move(value);
    }
}

void fillQuery(ApiCall& call, const Json& query)
{
    if (query.size() > mostQueryParameters)
        refuseCall(Text::tr("The query has more than the limit of %1 parameters.").arg(mostQueryParameters));
    auto& parameters = call.operation.parameters;
    for (const auto& given : query.items()) {
        if (equalsIgnoringCase(trimmed(given.key()), "_method"))
            refuseCall(Text::tr("The query parameter _method is refused: servers let it change the method."));
        auto parameter = std::find_if(parameters.begin(), parameters.end(), [&](const Parameter& each) {
            return each.place == Parameter::Place::Query && each.name == given.key();
        });
        // No declared argument has a name that starts like this.
        if (parameter == parameters.end())
            parameter = parameters.insert(parameter,
                                          {.name = given.key(),
                                           .argument = '?' + given.key(),
                                           .style = given.value().is_object() ? Parameter::Style::DeepObject
                                                                              : Parameter::Style::Plain});
        call.arguments[parameter->argumentName()] = given.value();
    }
}

void fillHeaders(ApiCall& call, const Json& headers)
{
    const auto& parameters = call.operation.parameters;
    for (const auto& given : headers.items()) {
        const auto parameter = std::find_if(parameters.begin(), parameters.end(), [&](const Parameter& each) {
            return (each.place == Parameter::Place::Header || each.place == Parameter::Place::Cookie)
                   && equalsIgnoringCase(each.name, given.key());
        });
        if (parameter == parameters.end())
            refuseCall(
                Text::tr("This route has no header parameter named %1.").arg(shortened(given.key(), 100)),
                Text::tr("Leave it out. The connector adds the key and the content type itself."));
        call.arguments[parameter->argumentName()] = given.value();
    }
}

void fillBody(ApiCall& call, const Json& body)
{
    Operation& operation = call.operation;
    if (body.is_null())
        return;
    // Documents often leave bodies undescribed.
    if (operation.bodyFormat == Operation::BodyFormat::None && !operation.isRead())
        operation.bodyFormat = Operation::BodyFormat::Json;
    if (operation.bodyFormat == Operation::BodyFormat::None && !body.empty())
        refuseCall(Text::tr("This route takes no body."), Text::tr("Give its parameters in query."));
    operation.bodyArgument = "/body";
    call.arguments[operation.bodyArgument] = body;
}

} // namespace

Result<RouteTable::Match> findEndpoint(const ApiSurface& surface, const std::string& method,
                                       std::string_view path)
{
    path = trimmed(path);
    if (const auto open = surface.choice().checkNotBlocked(path, {}); !open)
        return open.error();
    const std::string_view routed = path.substr(0, path.find_first_of("?#"));
    if (hasDotSegment(routed))
        return Error{"path_invalid", Text::tr("The path holds a dot segment."),
                     Text::tr("Write the path as list_endpoints gives it.")};
    auto match = surface.routes().match(method, routed);
    if (!match)
        return unknownRoute(surface, method, routed);
    // Some documents have several operations on one path, told apart by a fragment.
    if (const std::size_t mark = path.find('#'); mark != std::string_view::npos) {
        const std::string& own = match->endpoint->operation.path;
        const std::string wanted = own.substr(0, own.find('#')).append(path.substr(mark));
        for (const Endpoint& twin : surface.document().endpoints) {
            if (twin.operation.method == method && twin.operation.path == wanted)
                match->endpoint = &twin;
        }
    }
    if (!match->endpoint->isOffered())
        return Error{"route_not_offered",
                     Text::tr("The route %1 cannot be called.").arg(match->endpoint->operation.route()),
                     match->endpoint->whyNotOffered};
    return std::move(*match);
}

void repairApiCall(const ApiSurface& surface, Json& arguments)
{
    for (auto argument = arguments.begin(); argument != arguments.end();) {
        if (argument.key() == "query" || argument.key() == "headers")
            repairValue({{"type", "object"}}, *argument);
        else if (argument.key() == "offset" || argument.key() == "limit")
            repairValue({{"type", "integer"}}, *argument);
        else if (argument.key() == "method" && argument->is_string())
            *argument = toQString(argument->get<std::string>()).trimmed().toUpper().toStdString();
        argument = argument->is_null() ? arguments.erase(argument) : std::next(argument);
    }
    moveQueryOutOfPath(arguments);
    if (!member(arguments, "body").is_string())
        return;
    if (const auto found =
            findEndpoint(surface, stringMember(arguments, "method"), stringMember(arguments, "path"))) {
        const Json schema = bodySchemaOf(*found->endpoint);
        repairValue(schema.empty() ? Json{{"type", "object"}} : schema, arguments["body"]);
    }
}

Result<ApiCall> resolveApiCall(const ApiSurface& surface, const Json& arguments)
{
    return attempt([&] {
        const RouteTable::Match match =
            findEndpoint(surface, stringMember(arguments, "method"), stringMember(arguments, "path"))
                .orThrow();
        ApiCall call{match.endpoint, match.endpoint->operation};
        call.operation.takesOtherMembers = false;
        fillPath(call, match.values);
        fillQuery(call, objectMember(arguments, "query"));
        fillHeaders(call, objectMember(arguments, "headers"));
        fillBody(call, member(arguments, "body"));
        surface.checkDestination(*call.endpoint, call.arguments).orThrow();
        return call;
    });
}

Json bodySchemaOf(const Endpoint& endpoint)
{
    const Operation& operation = endpoint.operation;
    const Json& schemas = member(endpoint.inputSchema, "properties");
    if (!operation.bodyArgument.empty())
        return member(schemas, operation.bodyArgument);
    const Json& required = listMember(endpoint.inputSchema, "required");
    Json schema;
    for (const Parameter& parameter : operation.parameters) {
        if (parameter.place != Parameter::Place::BodyMember)
            continue;
        schema["type"] = "object";
        schema["properties"][parameter.name] = member(schemas, parameter.argumentName());
        if (std::find(required.begin(), required.end(), parameter.argumentName()) != required.end())
            schema["required"].push_back(parameter.name);
    }
    return schema;
}

} // namespace aik
