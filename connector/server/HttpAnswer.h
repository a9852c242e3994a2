#pragma once

#include "base/Error.h"
#include "base/Headers.h"

namespace aik {

struct HttpAnswer {
    int status = 200;
    Headers headers;
    std::string body;

    static HttpAnswer json(int status, std::string body);
    /// A JSON-RPC error without an id, which is what MCP clients know how to show.
    static HttpAnswer refusal(int status, const Error& problem);
    static HttpAnswer methodNotAllowed(const char* allowed);
};

} // namespace aik
