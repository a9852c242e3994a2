#include "protocol/ParameterHeaders.h"

#include "base/Strings.h"
#include "protocol/McpHeaders.h"

#include <functional>
#include <set>

namespace aik {
namespace {

constexpr const char* headerMark = "x-mcp-header";

std::size_t countHeaderMarks(const Json& value)
{
    std::size_t count = member(value, headerMark).is_string() ? 1 : 0;
    if (value.is_structured()) {
        for (const Json& inner : value)
            count += countHeaderMarks(inner);
    }
    return count;
}

void collectValidMarks(const Json& schema, std::set<std::string>& marks)
{
    for (const Json& property : member(schema, "properties")) {
        const std::string& type = stringMember(property, "type");
        const std::string& mark = stringMember(property, headerMark);
        if (isHttpToken(mark) && (type == "string" || type == "integer" || type == "boolean"))
            marks.insert(lowerAscii(mark));
        collectValidMarks(property, marks);
    }
}

std::string headerTextOf(const Json& value)
{
    if (value.is_string())
        return value.get<std::string>();
    // 42.0 is an integer too.
    const std::string text = dumpJson(value);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

/// Visits each marked property with its argument, which is null where there is none that a header can carry.
void visitMarks(const Json& schema, const Json& arguments,
                const std::function<void(const std::string& headerName, const Json& value)>& visit)
{
    for (const auto& property : member(schema, "properties").items()) {
        const Json& value = member(arguments, property.key());
        if (const std::string& mark = stringMember(property.value(), headerMark); isHttpToken(mark))
            visit(std::string(parameterHeaderPrefix) + mark, value.is_structured() ? Json() : value);
        visitMarks(property.value(), value, visit);
    }
}

bool headerSays(std::string_view header, const Json& value)
{
    const auto text = decodeHeaderText(header);
    if (!text || value.is_null())
        return false;
    if (!value.is_number())
        return *text == headerTextOf(value);
    const auto number = parseJson(*text);
    return number && *number == value;
}

} // namespace

bool hasValidHeaderMarks(const Json& inputSchema)
{
    std::set<std::string> marks;
    collectValidMarks(inputSchema, marks);
    return marks.size() == countHeaderMarks(inputSchema);
}

Headers parameterHeadersOf(const Json& inputSchema, const Json& arguments)
{
    Headers headers;
    visitMarks(inputSchema, arguments, [&](const std::string& name, const Json& value) {
        if (!value.is_null())
            headers.push_back({name, encodeHeaderText(headerTextOf(value))});
    });
    return headers;
}

std::optional<RpcError> mismatchOfParameterHeaders(const Json& inputSchema, const Json& arguments,
                                                   const Headers& sent)
{
    std::optional<RpcError> mismatch;
    visitMarks(inputSchema, arguments, [&](const std::string& name, const Json& value) {
        const bool differs = std::ranges::any_of(sent, [&](const Header& each) {
            return equalsIgnoringCase(each.name, name) && !headerSays(each.value, value);
        });
        if (differs || (!value.is_null() && !findHeader(sent, name)))
            mismatch = mismatchOf(name);
    });
    return mismatch;
}

Headers parameterHeadersIn(const Headers& headers)
{
    Headers found;
    std::ranges::copy_if(headers, std::back_inserter(found), [](const Header& each) {
        return startsWithIgnoringCase(each.name, parameterHeaderPrefix);
    });
    return found;
}

} // namespace aik
