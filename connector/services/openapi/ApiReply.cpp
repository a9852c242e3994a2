#include "services/openapi/ApiReply.h"

#include "base/JsonGrammar.h"
#include "net/HttpStatus.h"
#include "services/openapi/JsonCut.h"

#include <QStringDecoder>

namespace aik {
namespace {

/// Where APIs put what is needed to go on: the next page, or the thing just made.
std::string onwardHeaders(const HttpResponse& response, std::size_t room)
{
    Json found;
    for (const char* name : {"Link", "Location", "X-Next-Cursor", "X-Next-Page", "X-Total-Count"}) {
        if (const auto value = findHeader(response.headers, name); value && value->size() <= room) {
            found[name] = *value;
            room -= value->size();
        }
    }
    return found.is_null() ? std::string() : dumpJson(found);
}

bool isBinary(const HttpResponse& response)
{
    return std::string_view(response.body).substr(0, 1024).find('\0') != std::string_view::npos
           || response.body.starts_with("%PDF-");
}

/// The body in UTF-8, where the response names another character set.
std::optional<std::string> recodedBody(const HttpResponse& response)
{
    const std::string type = lowerAscii(findHeader(response.headers, "Content-Type").value_or(""));
    const std::size_t at = type.find("charset=");
    // JSON is UTF-8 whatever its label says.
    if (at == std::string::npos || type.find("utf-8", at) != std::string::npos || type.find("json") < at)
        return std::nullopt;
    QStringDecoder decoder(
        toQString(type.substr(at + 8)).section(';', 0, 0).remove('"').toUtf8().constData());
    if (!decoder.isValid())
        return std::nullopt;
    return QString(decoder(response.body)).toStdString();
}

std::string narrowingAdvice(const Operation& operation, OpenApiMode mode)
{
    std::vector<std::string> filters;
    std::size_t length = 0;
    for (const Parameter& parameter : operation.parameters) {
        const std::string& name = mode == OpenApiMode::Tools ? parameter.argumentName() : parameter.name;
        if (parameter.place == Parameter::Place::Query && (length += name.size() + 2) < 120)
            filters.push_back(name);
    }
    // Repeating a write to see more of its answer would make the change twice.
    if (!operation.isRead())
        return "The request itself was carried out in full. If it was a search, ask for less.";
    return "Ask for a smaller page or a narrower selection"
           + (filters.empty() ? "" : " (" + joined(filters) + ")")
           + ". A cursor in this body skips what was left out.";
}

/// The body as a JSON value: as it is, or as a string.
std::string asJsonValue(std::string_view body)
{
    if (trimmed(body).empty())
        return "null";
    if (isJson(body))
        return std::string(trimmed(body));
    return quoteJson(body);
}

std::optional<Error> problemWith(const HttpResponse& response, const Operation& operation)
{
    // A web page where JSON is promised is a sign-in page or a wrong address, not the answer.
    const bool promisesJson = operation.accept.find('*') == std::string::npos;
    return problemOf(response, response.isSuccess() && promisesJson ? Sought::Endpoint : Sought::Item);
}

std::string envelopeHead(const HttpResponse& response, const std::optional<Error>& problem,
                         const std::string& headers)
{
    std::string head = R"({"status":)" + std::to_string(response.status);
    if (problem)
        head += R"(,"error":)" + quoteJson(problem->summary.english() + ' ' + problem->fix.english());
    if (const auto wait = retryAfterOf(response))
        head += R"(,"retryAfterSeconds":)" + std::to_string(wait->count());
    if (!headers.empty())
        head += R"(,"headers":)" + headers;
    return head;
}

} // namespace

Reply replyFor(const HttpResponse& response, const Operation& operation, OpenApiMode mode, std::size_t limit)
{
    std::optional<Error> problem = problemWith(response, operation);
    const std::string headers = onwardHeaders(response, limit / 8);
    const std::optional<std::string> recoded = recodedBody(response);
    const std::string_view body = withoutBom(recoded ? *recoded : response.body);
    const bool isShown = recoded || !isBinary(response);
    if (mode == OpenApiMode::Tools && !problem && isShown && headers.empty() && !body.empty()
        && body.size() <= limit)
        return Reply::toolText(body, response.status);

    // An error page is mostly markup, of which a model needs little.
    if (problem && response.mediaType() == "text/html")
        limit = std::min(limit, 2 * limits::kibibyte);
    const std::string head = envelopeHead(response, problem, headers);
    std::string note;
    std::string value = "null";
    if (!isShown) {
        note =
            "The answer is a file of " + std::to_string(body.size()) + " bytes, which cannot be shown here.";
    } else {
        value = asJsonValue(body);
        constexpr std::size_t frame = std::string_view(R"(,"truncated":false,"body":})").size();
        if (head.size() + frame + value.size() > limit) {
            const std::string advice = narrowingAdvice(operation, mode);
            constexpr std::size_t roomForLosses = 400;
            const std::size_t taken = head.size() + frame + advice.size() + roomForLosses;
            CutJson cut = cutJson(value, limit > taken + 64 ? limit - taken : 64);
            value = std::move(cut.text);
            if (!cut.losses.empty())
                note = "Cut to fit " + std::to_string(limit) + " bytes; kept " + joined(cut.losses, "; ")
                       + ". " + advice;
        }
    }
    const std::string text =
        head + (note.empty() ? R"(,"truncated":false)" : R"(,"truncated":true,"note":)" + quoteJson(note))
        + R"(,"body":)" + value + '}';
    if (!problem)
        return Reply::toolText(text, response.status);
    Reply reply = Reply::toolError(text, std::move(*problem), response.status);
    if (const auto wait = retryAfterOf(response))
        reply.withRetryAfter(*wait);
    return reply;
}

} // namespace aik
