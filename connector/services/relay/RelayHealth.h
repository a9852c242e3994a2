#pragma once

#include "remote/RemoteServer.h"
#include "services/relay/Preset.h"

namespace aik {

/// Tells a remote MCP server's health by its answers. HTTP 200 alone proves nothing: it also carries a web
/// page, or a tool result which says that the key is bad.
class RelayHealth {
public:
    /// `preset` may be null and `observe` empty.
    RelayHealth(const Preset* preset, std::function<void(ServiceHealth)> observe);

    /// What the Upstream has seen. Trouble is passed on at once, and a quota with the next answer.
    void noteResponse(ServiceHealth seen);
    /// Notes what `reply` shows. Where it refuses the key or the quota in the preset's words, it becomes the
    /// error of that HTTP status.
    void review(const std::string& serviceKey, std::string_view method, RemoteReply& reply);

private:
    void report(const std::string& serviceKey, const Error* problem);

    const Preset* m_preset;
    std::function<void(ServiceHealth)> m_observe;
    std::map<std::string, ServiceHealth> m_unreported; ///< By service key.
};

/// The words of a JSON-RPC error or of a result with `isError`. Nothing for any other reply.
std::optional<std::string> complaintIn(RemoteReply& reply);

/// The error of an HTTP status, for a server that has said as much in `words`.
Error problemInWords(int status, std::string_view words);

} // namespace aik
