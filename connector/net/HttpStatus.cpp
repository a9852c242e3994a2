#include "net/HttpStatus.h"

#include "base/Json.h"
#include "base/JsonGrammar.h"
#include "base/Strings.h"
#include "base/Time.h"

#include <curl/curl.h>

#include <charconv>

namespace aik {
namespace {

Json smallJsonBody(const HttpResponse& response)
{
    if (response.body.size() > 64 * limits::kibibyte)
        return {};
    auto parsed = parseServiceJson(response.body);
    return parsed ? std::move(*parsed) : Json();
}

bool isWebPage(const HttpResponse& response)
{
    // Some servers label JSON as HTML.
    return trimmed(withoutBom(response.body)).starts_with('<') && response.mediaType() == "text/html";
}

std::string detailOf(const HttpResponse& response)
{
    std::string detail = "HTTP " + std::to_string(response.status);
    if (!isWebPage(response) && !trimmed(response.body).empty())
        detail += ": " + toQString(utf8Prefix(response.body, 500)).simplified().toStdString();
    return detail;
}

Error scopeError(const HttpResponse& response)
{
    std::vector<std::string> scopes;
    const Json body = smallJsonBody(response);
    for (const Json& scope : member(body, "missing_scopes")) {
        if (scope.is_string())
            scopes.push_back(scope.get<std::string>());
    }
    const Text fix = Text::tr("Create a key with that permission at the service, then replace this one.");
    if (scopes.empty())
        return {"scope_missing", Text::tr("Permission denied: the service key may not do this."), fix};
    return {"scope_missing",
            Text::tr("Permission denied: the service key lacks the scope %1.")
                .arg(utf8Prefix(joined(scopes), 200)),
            fix};
}

Error rateError(const HttpResponse& response)
{
    const auto wait = retryAfterOf(response);
    return {"rate_limited", Text::tr("The service's rate limit is used up."),
            wait ? Text::tr("Try again in %1 s.").arg(wait->count())
                 : Text::tr("Wait a while, then try again.")};
}

Error statusError(const HttpResponse& response, Sought sought)
{
    const int status = response.status;
    if (status == 401)
        return {"key_rejected",
                Text::tr("Authentication failed: the service rejected its key, or needs one."),
                Text::tr("Get a valid key from the service and enter it in AIK Connector.")};
    if (status == 403)
        return scopeError(response);
    if (status == 429)
        return rateError(response);
    if (status >= 500)
        return {"service_failed", Text::tr("The service had an internal error (HTTP %1).").arg(status),
                Text::tr("Try again later. If it lasts, tell the service's owner.")};
    if (sought == Sought::Endpoint && (status == 404 || status == 405 || status == 410))
        return {"wrong_path", Text::tr("The server answers, but has no such API at that path."),
                Text::tr("Check the part of the service's address after the host name.")};
    if (status == 404 || status == 410)
        return {"not_found", Text::tr("The service found no such resource."),
                Text::tr("Check the name or ID.")};
    return {"request_rejected",
            Text::tr("The service rejected the request as invalid (HTTP %1).").arg(status),
            Text::tr("Correct the arguments and try again.")};
}

} // namespace

std::optional<Error> problemOf(const HttpResponse& response, Sought sought)
{
    std::optional<Error> problem;
    if (response.status >= 400)
        problem = statusError(response, sought);
    else if (sought == Sought::Endpoint && isWebPage(response))
        problem = {"web_page", Text::tr("That address gives a web page, not an API."),
                   Text::tr("Use the API address from the service's documentation. On a guest network, sign "
                            "in to it first.")};
    if (problem)
        problem->detail = detailOf(response);
    return problem;
}

std::optional<std::chrono::seconds> retryAfterOf(const HttpResponse& response)
{
    if (response.status != 429 && response.status != 503)
        return std::nullopt;
    const auto until = [](std::int64_t epochSeconds) {
        return std::chrono::seconds(
            std::max<std::int64_t>(0, epochSeconds - QDateTime::currentSecsSinceEpoch()));
    };
    if (const auto seconds = numberInHeader(response.headers, "Retry-After"))
        return std::chrono::seconds(*seconds);
    if (const auto date = findHeader(response.headers, "Retry-After")) {
        if (const auto time = curl_getdate(std::string(*date).c_str(), nullptr); time > 0)
            return until(time);
    }
    const Json body = smallJsonBody(response);
    if (const Json& seconds = member(body, "retryAfterSeconds"); seconds.is_number_unsigned())
        return std::chrono::seconds(seconds.get<std::int32_t>());
    // Services give the reset as a span, or as a time in seconds or milliseconds.
    constexpr std::int64_t earliestTime = 1'000'000'000;
    const auto reset = numberInHeader(response.headers, "X-RateLimit-Reset");
    if (!reset || response.status != 429)
        return std::nullopt;
    if (*reset < earliestTime)
        return std::chrono::seconds(*reset);
    return until(*reset < earliestTime * 1000 ? *reset : *reset / 1000);
}

std::optional<std::int64_t> numberInHeader(const Headers& headers, std::string_view name)
{
    const std::string_view text = findHeader(headers, name).value_or("");
    std::int64_t number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number < 0 ? std::nullopt : std::optional(number);
}

} // namespace aik
