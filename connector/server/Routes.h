#pragma once

#include "server/McpEndpoint.h"

namespace aik {

/// Which requests may come in, and where they go.
class Routes : public RequestHandler {
public:
    explicit Routes(Gateway& gateway);

    void screen(const RequestHead& head, std::function<void(Admission)> done) override;
    void noteFault(const FramingFault& fault, const std::string& grantId,
                   std::function<void()> done) override;
    void handle(const IncomingRequestPtr& request) override;

    McpEndpoint& mcp() { return m_mcp; }

private:
    Gateway& m_gateway;
    McpEndpoint m_mcp;
};

} // namespace aik
