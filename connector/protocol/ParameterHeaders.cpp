#include "protocol/ParameterHeaders.h"

#include "base/Strings.h"
#include "protocol/McpHeaders.h"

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
    for (const auto& property : member(inputSchema, "properties").items()) {
        const Json& value = member(arguments, property.key());
        const std::string& mark = stringMember(property.value(), headerMark);
        if (value.is_object())
            std::ranges::move(parameterHeadersOf(property.value(), value), std::back_inserter(headers));
        else if (!value.is_null() && !value.is_array() && isHttpToken(mark))
            headers.push_back(
                {std::string(parameterHeaderPrefix) + mark, encodeHeaderText(headerTextOf(value))});
    }
    return headers;
}

std::optional<RpcError> mismatchOfParameterHeaders(const Json& inputSchema, const Json& arguments,
                                                   const Headers& sent)
{
    for (const Header& due : parameterHeadersOf(inputSchema, arguments)) {
        const auto given = findHeader(sent, due.name);
        if (!given || decodeHeaderText(*given) != decodeHeaderText(due.value))
            return mismatchOf(due.name);
    }
    return std::nullopt;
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
