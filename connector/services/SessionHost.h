#pragma once

#include "services/Exchange.h"

namespace aik {

/// Hears a legacy server's GET stream.
struct Listener {
    std::function<void()> opened;
    std::function<void(std::string_view message)> message;
    /// The stream is over, or there is none. Nothing is called after it.
    std::function<void()> ended;
};

/// What a service that is itself an MCP server takes beyond requests. A Caller's session is always looked up
/// with its grant, so that one key can never use another's.
class SessionHost {
public:
    virtual ~SessionHost() = default;

    /// Answers `initialize` or `server/discover`. The reply may name a new session.
    virtual void greet(const ExchangePtr& exchange) = 0;
    /// Hears of a request before the catalog is asked for, and may find that out of date.
    virtual void expect(const Caller& caller, const Message& request) = 0;

    virtual bool hasSession(const Caller& caller) = 0;
    virtual void endSession(const Caller& caller) = 0;

    /// Takes a notification, or the response to a request that the server made.
    virtual void tell(const Caller& caller, const Message& message) = 0;
    /// Gives the function that stops listening, after which nothing is called.
    virtual std::function<void()> listen(const Caller& caller, Listener listener) = 0;
    /// Tells those of a key's AI apps that listen for it that the tools they see may have changed.
    virtual void announceTools(const std::string& grantId) = 0;
};

} // namespace aik
