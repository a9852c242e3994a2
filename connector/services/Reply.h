#pragma once

#include "protocol/JsonRpc.h"
#include "store/AuditRow.h"

#include <optional>

namespace aik {

/// The answer to a request, and what the audit should say of it. Results are written without the members
/// that only modern revisions have; the gateway adds those that are missing.
struct Reply {
    RpcAnswer answer;
    Outcome outcome = Outcome::Ok;
    int status = 200; ///< The upstream's HTTP status, or the one that stands for ours; 0 for none.
    std::optional<Error> problem; ///< Its code and summary go into the audit, so it must not quote a result.

    std::string sessionId; ///< Of the session that an `initialize` has opened.

    static Reply from(RpcAnswer answer);
    static Reply result(const Json& result);
    /// A tool's result of one text, usually JSON.
    static Reply toolText(std::string_view text, int status = 200);
    /// An `isError` result with `text`, for a model to read and act on.
    static Reply toolError(std::string_view text, Error problem, int status);
    /// The same with the problem's own words.
    static Reply toolError(Error problem, int status);
    static Reply rpcError(int code, Error problem, int status);

    /// Tells the model how long to wait: in a result's `_meta`, or in an error's `data`.
    Reply& withRetryAfter(std::chrono::seconds wait);
};

} // namespace aik
