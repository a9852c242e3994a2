#pragma once

#include "services/Reply.h"
#include "services/openapi/Operation.h"
#include "store/ServiceConfig.h"

namespace aik {

/// Turns an API's response into a tool result of at most `limit` bytes. In explore mode it is always
/// `{status, truncated, body}`. As a tool's result it is the bare body, unless that is empty, cut or an
/// error.
Reply replyFor(const HttpResponse& response, const Operation& operation, OpenApiMode mode, std::size_t limit);

} // namespace aik
