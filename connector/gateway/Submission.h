#pragma once

#include "services/Exchange.h"
#include "store/Grant.h"

#include <variant>

namespace aik {

/// Someone whose key Gateway::identify() accepted.
struct KeyHolder {
    std::string grantId;
};

/// The person at the command line or the window.
struct Operator {
    std::string service;
    Access access = Access::Read;
    std::string serviceKey; ///< Empty for the first.
};

/// A request as it enters the gateway.
struct Submission {
    std::variant<KeyHolder, Operator> sender;
    Message request;
    Revision revision = newestLegacyRevision;
    std::string userAgent;
    std::string sessionId;                   ///< See Caller.
    std::optional<Headers> parameterHeaders; ///< See Caller.
    /// Takes the messages that precede the reply; may be empty.
    std::function<void(std::string_view message)> send;
    /// Called once, after the audit row is committed, and also where the request was cancelled.
    std::function<void(Reply)> done;
};

} // namespace aik
