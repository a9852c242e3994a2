#pragma once

#include "net/Http.h"

#include <cstdint>

namespace aik {

/// What a request was for, which decides what a 404 or a web page means.
enum class Sought {
    Item,     ///< Something that may well not exist, or be a web page.
    Endpoint, ///< The API itself.
};

/// What is wrong with a response, if anything: `key_rejected` (401), `scope_missing` (403), `not_found`,
/// `wrong_path`, `rate_limited`, `service_failed` (5xx), `request_rejected` (other 4xx) or `web_page`. The
/// summary quotes nothing but scope names; the service's own words are in the detail.
std::optional<Error> problemOf(const HttpResponse& response, Sought sought);

/// How long a 429 or 503 asks us to wait: from Retry-After, X-RateLimit-Reset or `retryAfterSeconds`.
std::optional<std::chrono::seconds> retryAfterOf(const HttpResponse& response);

/// The whole number that a header starts with.
std::optional<std::int64_t> numberInHeader(const Headers& headers, std::string_view name);

} // namespace aik
