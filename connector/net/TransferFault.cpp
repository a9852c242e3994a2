#include "net/TransferFault.h"

#include "base/Strings.h"

#include <curl/curl.h>

#include <cerrno>

namespace aik {
namespace {

/// libcurl has one code for every bad certificate; only its message tells them apart.
Error certificateError(const TransferFault& fault)
{
    const std::string message = lowerAscii(fault.curlMessage);
    const auto says = [&](std::string_view words) { return message.find(words) != std::string::npos; };
    const std::string& host = fault.passage.host;
    if (says("subject name") || says("principal name") || says("does not match"))
        return {"certificate_wrong_host",
                Text::tr("The certificate of %1 was issued for another host.").arg(host),
                Text::tr("Check the service's address. On a guest network, sign in to it first.")};
    if (says("expired") || says("not yet valid"))
        return {
            "certificate_expired",
            Text::tr("The certificate of %1 has expired or is not valid yet.").arg(host),
            Text::tr("Check this computer's date and time. If they are right, tell the service's owner.")};
    return {
        "certificate_untrusted", Text::tr("This computer does not trust the certificate of %1.").arg(host),
        Text::tr("If your organisation has its own certificate authority, give the service its CA file.")};
}

std::optional<Error> proxyError(const TransferFault& fault)
{
    const std::string& proxy = fault.passage.proxyName;
    if (proxy.empty())
        return std::nullopt;
    if (fault.curlCode == CURLE_COULDNT_RESOLVE_PROXY || fault.curlCode == CURLE_COULDNT_CONNECT)
        return Error{
            "proxy_unreachable", Text::tr("The proxy %1 cannot be reached.").arg(proxy),
            Text::tr("Check this computer's proxy settings, or connect to the network they are for.")};
    if (fault.proxyStatus == 407)
        return Error{"proxy_refused", Text::tr("The proxy %1 wants a user name and password.").arg(proxy),
                     Text::tr("Add them to this computer's proxy settings.")};
    if (fault.proxyStatus >= 300 || fault.curlCode == CURLE_PROXY)
        return Error{"proxy_refused",
                     Text::tr("The proxy %1 refused to connect to %2.").arg(proxy).arg(fault.passage.host),
                     Text::tr("Ask whoever runs the proxy to allow that host.")};
    return std::nullopt;
}

bool isRefusal(long systemError)
{
#ifdef Q_OS_WIN
    return systemError == WSAECONNREFUSED;
#else
    return systemError == ECONNREFUSED;
#endif
}

Error timeoutError(const TransferFault& fault)
{
    if (!fault.wasSent)
        return {"timeout", Text::tr("Connecting to %1 took too long.").arg(fault.passage.host),
                Text::tr("Check the network, and any VPN or firewall on the way.")};
    const auto allowed = fault.request.timeout.value_or(limits::defaultUpstreamCall);
    return {"timeout",
            Text::tr("%1 did not answer within the limit of %2 s.")
                .arg(fault.passage.host)
                .arg(std::chrono::ceil<std::chrono::seconds>(allowed).count()),
            Text::tr("Try again later, or give the service a longer timeout.")};
}

Error causeOf(const TransferFault& fault)
{
    const std::string& host = fault.passage.host;
    if (fault.isTooLarge)
        return {"reply_too_large",
                Text::tr("The answer from %1 is larger than the limit of %2 MiB.")
                    .arg(host)
                    .arg(fault.request.replyLimit / limits::mebibyte),
                Text::tr("Ask for less at a time.")};
    if (auto error = proxyError(fault))
        return *error;
    switch (fault.curlCode) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return {"name_not_resolved", Text::tr("No computer named %1 was found.").arg(host),
                Text::tr("Check the spelling of the address, and that this computer is online.")};
    case CURLE_COULDNT_CONNECT:
        if (isRefusal(fault.systemError))
            return {"connection_refused",
                    Text::tr("Nothing accepts connections at %1.").arg(fault.passage.origin),
                    Text::tr("Check the address and port, and that the service is running.")};
        return {"network_unreachable", Text::tr("There is no way to %1 from this network.").arg(host),
                Text::tr("Check that this computer is online, and on the VPN if the service needs one.")};
    case CURLE_OPERATION_TIMEDOUT:
        return timeoutError(fault);
    case CURLE_PEER_FAILED_VERIFICATION:
        return certificateError(fault);
    case CURLE_SSL_CACERT_BADFILE:
        return {"ca_file_unreadable",
                Text::tr("The CA file %1 is missing or holds no certificate.").arg(fault.passage.caFile),
                Text::tr("Give the service a CA file in PEM format.")};
    case CURLE_SSL_CONNECT_ERROR:
        return {"tls_failed", Text::tr("No secure connection to %1 could be set up.").arg(host),
                Text::tr("Check that the service speaks https at that port.")};
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
    case CURLE_BAD_CONTENT_ENCODING:
    case CURLE_WRITE_ERROR:
        return {"reply_malformed", Text::tr("The answer from %1 is not valid HTTP.").arg(host),
                Text::tr("Check the service's address and port.")};
    default:
        return {"connection_lost", Text::tr("The connection to %1 ended before the answer did.").arg(host),
                Text::tr("Try again.")};
    }
}

} // namespace

Error errorOf(const TransferFault& fault)
{
    Error cause = causeOf(fault);
    // A write that libcurl wants to repeat is stopped by a callback; its words for that would only mislead.
    if (!fault.isTooLarge && fault.curlCode != CURLE_ABORTED_BY_CALLBACK)
        cause.detail = fault.curlMessage;
    if (!fault.request.isWrite || !fault.wasSent)
        return cause;
    return {
        "outcome_unknown",
        Text::tr("The change was sent to %1, but whether it was made is unknown.").arg(fault.passage.host),
        Text::tr("It was not sent again. Check the result before you repeat it."), cause.summary.english()};
}

Error withIssuer(Error untrusted, std::string_view host, std::string_view issuer)
{
    if (!issuer.empty())
        untrusted.summary =
            Text::tr("The certificate of %1 was issued by “%2”, which this computer does not trust.")
                .arg(host)
                .arg(issuer);
    return untrusted;
}

} // namespace aik
