#include "services/openapi/Media.h"

#include "services/openapi/BodyExample.h"

namespace aik {
namespace {

using BodyFormat = Operation::BodyFormat;

constexpr const char* formType = "application/x-www-form-urlencoded";

bool isJsonType(const std::string& type)
{
    return type.ends_with("/json") || type.ends_with("+json");
}

BodyFormat formatOf(const std::string& type)
{
    if (isJsonType(type) || type == "*/*" || type == "application/*")
        return BodyFormat::Json;
    if (type == formType)
        return BodyFormat::Form;
    if (type.starts_with("text/") || type.ends_with("xml") || type.ends_with("yaml")
        || type.ends_with("ndjson"))
        return BodyFormat::PlainText;
    return BodyFormat::None;
}

[[noreturn]] void setAsideAsMultipart()
{
    setAside(Text::tr("It needs a multipart upload, which a tool call cannot carry."));
}

/// Plain JSON first, then its dialects, forms and text.
std::string bestOf(const std::vector<std::string>& offered)
{
    const auto rank = [](const std::string& written) {
        const std::string type = mediaTypeOf(written);
        if (type == "application/json")
            return 0;
        return formatOf(type) == BodyFormat::None ? 9 : static_cast<int>(formatOf(type));
    };
    const std::string& best = *std::min_element(
        offered.begin(), offered.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    if (formatOf(mediaTypeOf(best)) != BodyFormat::None)
        return best;
    for (const std::string& type : offered) {
        if (mediaTypeOf(type).starts_with("multipart/"))
            setAsideAsMultipart();
    }
    setAside(
        Text::tr("It needs a body of type %1, which a tool call cannot carry.").arg(shortened(best, 100)));
}

RequestBody bodyFrom(const Json& owner, const Json& holder, const std::string& type)
{
    const BodyFormat format = formatOf(mediaTypeOf(type));
    const char* usualType = format == BodyFormat::Json ? "application/json" : "text/plain";
    return {format, type.find('*') == std::string::npos ? shortened(type, 200) : usualType,
            member(owner, "required") == true, &holder, shortened(stringMember(owner, "description"), 500)};
}

/// Swagger 2's `consumes` or `produces`.
std::vector<std::string> declaredTypes(const References& references, const Json& operation,
                                       const char* keyword)
{
    const Json& declared = member(operation.contains(keyword) ? operation : references.root(), keyword);
    return declared.size() > 100 ? std::vector<std::string>() : stringsOf(declared);
}

RequestBody swaggerBodyOf(const References& references, const Json& operation,
                          const std::vector<const Json*>& parameters)
{
    const auto types = declaredTypes(references, operation, "consumes");
    const auto offers = [&](std::string_view start) {
        return std::any_of(types.begin(), types.end(),
                           [&](const auto& type) { return mediaTypeOf(type).starts_with(start); });
    };
    RequestBody body;
    for (const Json* parameter : parameters) {
        if (member(*parameter, "in") == "body")
            return bodyFrom(*parameter, *parameter, types.empty() ? "application/json" : bestOf(types));
        if (member(*parameter, "in") != "formData")
            continue;
        if (member(*parameter, "type") == "file" || (offers("multipart/") && !offers(formType)))
            setAsideAsMultipart();
        body = {BodyFormat::Form, formType};
    }
    return body;
}

} // namespace

RequestBody requestBodyOf(References& references, const Json& operation,
                          const std::vector<const Json*>& parameters)
{
    const Json& body = references.resolve(member(operation, "requestBody"));
    std::vector<std::string> types;
    for (const auto& content : objectMember(body, "content").items())
        types.push_back(content.key());
    if (types.empty())
        return swaggerBodyOf(references, operation, parameters);
    const std::string type = bestOf(types);
    return bodyFrom(body, body["content"][type], type);
}

void readResponses(References& references, const Json& operation, Endpoint& endpoint)
{
    std::vector<std::string> types = declaredTypes(references, operation, "produces");
    const Json* described = nullptr;
    for (const auto& response : objectMember(operation, "responses").items()) {
        // A broken response is no reason to lose the operation.
        const auto resolved = attempt([&] { return &references.resolve(response.value()); });
        if (!response.key().starts_with('2') || !resolved)
            continue;
        if (described == nullptr && ((*resolved)->contains("schema") || (*resolved)->contains("examples")))
            described = *resolved;
        for (const auto& content : objectMember(**resolved, "content").items()) {
            types.push_back(content.key());
            if (described == nullptr && isJsonType(mediaTypeOf(content.key())))
                described = &content.value();
        }
    }
    const auto streams = std::erase_if(
        types, [](const std::string& type) { return mediaTypeOf(type) == "text/event-stream"; });
    if (streams > 0 && types.empty())
        setAside(Text::tr("It answers only with an event stream, which a tool result cannot carry."));

    const auto json = std::find_if(types.begin(), types.end(), [](const std::string& type) {
        return isJsonType(mediaTypeOf(type)) && isHeaderValue(type) && type.size() < 200;
    });
    endpoint.operation.accept = json == types.end() ? "application/json, */*;q=0.8" : *json;
    if (described != nullptr)
        endpoint.responseExample = exampleOf(references, *described, ExampleUse::Response);
}

} // namespace aik
