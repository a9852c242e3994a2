#pragma once

#include "server/HttpAnswer.h"
#include "server/RequestFramer.h"

#include <functional>
#include <memory>
#include <variant>

namespace aik {

/// A whole request that has passed the gate. Answer it once, or stream; both are safe after the client has
/// left.
class IncomingRequest {
public:
    virtual ~IncomingRequest() = default;

    virtual const RequestHead& head() const = 0;
    virtual std::string_view body() const = 0;
    /// As screen() admitted it.
    virtual const std::string& grantId() const = 0;

    virtual void answer(const HttpAnswer& answer) = 0;

    virtual void beginStream(const Headers& headers = {}) = 0;
    virtual bool isStreaming() const = 0;
    /// One server-sent event, at once. It begins the stream where that has not happened.
    virtual void sendEvent(std::string_view data) = 0;
    virtual void endStream() = 0;

    /// Runs if the client leaves before the answer or stream has ended.
    virtual void onLeave(std::function<void()> left) = 0;
};

using IncomingRequestPtr = std::shared_ptr<IncomingRequest>;

/// What the HTTP server asks of the application behind it.
class RequestHandler {
public:
    /// The id of the grant that may send the body (empty where none is needed), or the answer that refuses
    /// it.
    using Admission = std::variant<std::string, HttpAnswer>;

    virtual ~RequestHandler() = default;

    /// Called before any of the body is kept.
    virtual void screen(const RequestHead& head, std::function<void(Admission)> done) = 0;
    /// The gate refuses a request by itself, and sends the answer when `done` is called.
    virtual void noteFault(const FramingFault& fault, const std::string& grantId,
                           std::function<void()> done) = 0;
    virtual void handle(const IncomingRequestPtr& request) = 0;
};

} // namespace aik
