#pragma once

#include "base/Headers.h"
#include "base/Limits.h"
#include "base/Result.h"

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace aik {

struct HttpRequest {
    std::string method = "GET";
    /// Path and query, percent-encoded and starting with a slash. It is sent as it is.
    std::string target;
    Headers headers;
    std::string body;
    /// The label of the service key to attach; none for a request that must go without one.
    std::optional<std::string> serviceKey;
    /// It is never sent twice, and any failure after it has left is `outcome_unknown`.
    bool isWrite = false;
    /// A stream that stays open: it has no deadline, and the size limit holds for each piece alone.
    bool isListening = false;
    /// A redirect that is not followed comes back as a response instead of an error.
    bool acceptsRedirect = false;
    /// Stops once connected and secured, with status 0: it tests the way without using any quota.
    bool isConnectOnly = false;
    std::optional<std::chrono::milliseconds> timeout; ///< In place of the service's.
    std::size_t replyLimit = limits::upstreamReply;   ///< Decoded bytes.
};

struct HttpResponse {
    int status = 0;
    Headers headers;
    std::string body;

    bool isSuccess() const { return status / 100 == 2; }
    std::string mediaType() const { return mediaTypeOf(findHeader(headers, "Content-Type").value_or("")); }
};

/// Receives a response piece by piece. Each function may start or cancel calls, or destroy the Upstream.
struct StreamHandler {
    /// True has the body passed to `data` as it comes; false has it collected for `done`.
    std::function<bool(const HttpResponse& head)> head;
    std::function<void(std::string_view bytes)> data;
    Callback<HttpResponse> done;
};

/// How far one request got. Each time counts from its start, and a stage that was not passed has none. With
/// a proxy, the name and the connection are the proxy's.
struct StageTimings {
    using Elapsed = std::optional<std::chrono::microseconds>;

    std::string proxy; ///< `host:port`, or empty for a direct connection.
    bool isConnectionReused = false;
    Elapsed nameResolved;
    Elapsed connected;
    bool isTunnelOpen = false; ///< The proxy agreed to CONNECT. Its time is part of `secured`.
    bool hasTlsBegun = false;  ///< Some versions of libcurl give `connected` only once TLS has succeeded.
    Elapsed secured;
    Elapsed firstByte;
    std::chrono::microseconds total{};
    int status = 0;
};

} // namespace aik
