#include "services/relay/RelayHealth.h"

#include "base/Strings.h"
#include "net/HttpStatus.h"
#include "protocol/RawMessage.h"

namespace aik {
namespace {

/// The Upstream notes other trouble itself, and the rest is about one request.
bool showsNoMcpServer(const Error& problem)
{
    return problem.code == "web_page" || problem.code == "wrong_path" || problem.code == "reply_malformed"
           || problem.code == "mcp_handshake_failed";
}

} // namespace

RelayHealth::RelayHealth(const Preset* preset, std::function<void(ServiceHealth)> observe)
    : m_preset(preset)
    , m_observe(std::move(observe))
{
}

void RelayHealth::noteResponse(ServiceHealth seen)
{
    if (!seen.lastError)
        m_unreported[seen.serviceKey] = {.quotaRemaining = seen.quotaRemaining,
                                         .quotaLimit = seen.quotaLimit};
    else if (m_observe)
        m_observe(std::move(seen));
}

void RelayHealth::review(const std::string& serviceKey, std::string_view method, RemoteReply& reply)
{
    if (!reply.answer) {
        if (showsNoMcpServer(reply.answer.error()))
            report(serviceKey, &reply.answer.error());
        return;
    }
    const auto complaint = m_preset != nullptr ? complaintIn(reply) : std::nullopt;
    if (const int status = complaint ? m_preset->statusMeantBy(*complaint).value_or(0) : 0;
        status == 401 || status == 429) {
        reply = {problemInWords(status, *complaint), status};
        return report(serviceKey, &reply.answer.error());
    }
    const bool takesAnyKey = m_preset != nullptr && !m_preset->keyTestTool.empty();
    if (reply.status / 100 == 2 && (!takesAnyKey || (method == "tools/call" && !complaint)))
        report(serviceKey, nullptr);
}

void RelayHealth::report(const std::string& serviceKey, const Error* problem)
{
    ServiceHealth health = std::exchange(m_unreported[serviceKey], {});
    health.serviceKey = serviceKey;
    if (problem != nullptr)
        health.setError(*problem);
    else
        health.lastSuccess = now();
    if (m_observe)
        m_observe(std::move(health));
}

std::optional<std::string> complaintIn(RemoteReply& reply)
{
    if (const RpcError* error = reply.rpcError())
        return error->message;
    if (reply.result() == nullptr || parsedMember(*reply.result(), "isError") != true)
        return std::nullopt;
    const Json content = parsedMember(*reply.result(), "content");
    return content.empty() ? "" : stringMember(content.front(), "text");
}

Error problemInWords(int status, std::string_view words)
{
    Error problem = problemOf({status}, Sought::Item).value_or(Error());
    problem.detail = utf8Prefix(words, 500);
    return problem;
}

} // namespace aik
