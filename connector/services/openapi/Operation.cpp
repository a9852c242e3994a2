#include "services/openapi/Operation.h"

#include "base/Strings.h"
#include "protocol/LongIntegers.h"
#include "services/ApiPath.h"
#include "services/openapi/ParameterStyles.h"

#include <algorithm>

namespace aik {
namespace {

using Place = Parameter::Place;

[[noreturn]] void refuseArgument(const Text& summary)
{
    throw Failure({"invalid_arguments", summary, Text::tr("Correct the arguments and try again.")});
}

/// Documents write paths as people read them, with spaces or accents now and then.
void appendLiteralPath(std::string& path, std::string_view literal)
{
    for (const char c : literal) {
        if (c > ' ' && c < '\x7f' && c != '"' && c != '<' && c != '>' && c != '\\')
            path += c;
        else
            path += percentEncoded({&c, 1});
    }
}

/// Most ids are: no server can read them as anything but themselves.
bool isPlainSegment(std::string_view text)
{
    constexpr std::size_t longest = 256;
    return !text.empty() && text.size() <= longest && std::ranges::all_of(text, [](char c) {
        return isAsciiLetterOrDigit(c) || c == '-' || c == '_';
    });
}

std::string pathArgument(const Parameter& parameter, const Json& value)
{
    const std::string& argument = parameter.argumentName();
    if (value.is_null())
        refuseArgument(Text::tr("The argument %1 is missing.").arg(argument));
    std::string text = inPathStyle(parameter, value);
    if (isPlainSegment(text))
        return text;
    if (hasDotSegment(text) || (parameter.slashes == Parameter::Slashes::Refused && hasSeparator(text)))
        refuseArgument(
            Text::tr("The argument %1 would lead to another route: it holds a slash or a dot segment.")
                .arg(argument));
    if (normalisedPath("/" + text).orThrow() == "/" && parameter.style != Parameter::Style::Matrix)
        refuseArgument(Text::tr("The argument %1 must not be empty.").arg(argument));
    if (parameter.slashes == Parameter::Slashes::Kept)
        text = QByteArray::fromStdString(text).replace("%2F", "/").toStdString();
    return text;
}

std::string filledPath(const Operation& operation, const Json& arguments)
{
    // A fragment only tells two operations of one path apart in the document.
    std::string_view rest = std::string_view(operation.path).substr(0, operation.path.find('#'));
    std::string path;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = std::min(rest.find('}', open), rest.size() - 1);
        const std::string_view name = rest.substr(open + 1, close - open - 1);
        const auto declared = std::find_if(
            operation.parameters.begin(), operation.parameters.end(),
            [&](const Parameter& each) { return each.place == Place::Path && each.name == name; });
        if (declared == operation.parameters.end())
            refuseArgument(Text::tr("The argument %1 is missing.").arg(name));
        appendLiteralPath(path, rest.substr(0, open));
        path += pathArgument(*declared, member(arguments, declared->argumentName()));
        rest.remove_prefix(close + 1);
    }
    appendLiteralPath(path, rest);
    return path;
}

Json bodyValue(const Operation& operation, const Json& arguments)
{
    Json members = Json::object();
    for (const auto& argument : arguments.items()) {
        const auto filled =
            std::find_if(operation.parameters.begin(), operation.parameters.end(),
                         [&](const Parameter& each) { return each.argumentName() == argument.key(); });
        if (filled == operation.parameters.end() ? operation.takesOtherMembers
                                                 : filled->place == Place::BodyMember)
            members[filled == operation.parameters.end() ? argument.key() : filled->name] = argument.value();
    }
    return members.empty() && !operation.isBodyRequired ? Json() : members;
}

std::string formOf(const Operation& operation, const Json& fields)
{
    if (!fields.is_object())
        refuseArgument(Text::tr("The body must be an object, since it is sent as a form."));
    std::string form;
    for (const auto& field : fields.items()) {
        const auto declared = std::find_if(
            operation.parameters.begin(), operation.parameters.end(), [&](const Parameter& each) {
                return each.place == Place::BodyMember && each.name == field.key();
            });
        appendInQueryStyle(form, declared == operation.parameters.end() ? Parameter{field.key()} : *declared,
                           field.value());
    }
    return form;
}

void setBody(HttpRequest& request, const Operation& operation, const Json& arguments)
{
    const Json members = operation.bodyArgument.empty() ? bodyValue(operation, arguments) : Json();
    const Json& body = operation.bodyArgument.empty() ? members : member(arguments, operation.bodyArgument);
    if (body.is_null())
        return;
    if (operation.bodyFormat == Operation::BodyFormat::Form)
        request.body = formOf(operation, body);
    else if (operation.bodyFormat == Operation::BodyFormat::PlainText)
        request.body = scalarText(body);
    else
        request.body = exactJson(body);
    request.headers.push_back(
        {"Content-Type", operation.contentType.empty() ? "application/json" : operation.contentType});
}

} // namespace

Result<std::string> buildPath(const Operation& operation, const Json& arguments)
{
    return attempt([&] { return filledPath(operation, arguments); });
}

Result<HttpRequest> buildRequest(const Operation& operation, const Json& arguments, std::string_view basePath)
{
    return attempt([&] {
        HttpRequest request{.method = operation.method, .isWrite = !operation.isRead()};
        request.target = withoutTrailingSlash(basePath);
        request.target += filledPath(operation, arguments);
        request.headers.push_back({"Accept", operation.accept});
        std::string query;
        std::string cookies;
        for (const Parameter& parameter : operation.parameters) {
            const Json& value = member(arguments, parameter.argumentName());
            if (value.is_null())
                continue;
            if (parameter.place == Place::Query)
                appendInQueryStyle(query, parameter, value);
            else if (parameter.place == Place::Cookie)
                appendInQueryStyle(cookies, parameter, value, "; ");
            else if (parameter.place == Place::Header)
                request.headers.push_back({parameter.name, inHeaderStyle(parameter, value)});
        }
        if (!query.empty())
            request.target.append(request.target.find('?') == std::string::npos ? "?" : "&").append(query);
        if (!cookies.empty())
            request.headers.push_back({"Cookie", std::move(cookies)});
        if (operation.bodyFormat != Operation::BodyFormat::None)
            setBody(request, operation, arguments);
        return request;
    });
}

} // namespace aik
