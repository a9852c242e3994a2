#include "services/docs/DocsAnswer.h"

namespace aik {

std::string DocsFailure::message() const
{
    return siteMessage.empty() ? error.english() : error.english() + " The site said: " + siteMessage;
}

Reply DocsFailure::asToolReply() const
{
    if (status == 400 || status == 401)
        return asRpcError(rpc::invalidParams);
    Json text{{"error", error.code}, {"message", message()}};
    if (status != 0)
        text["status"] = status;
    if (retryAfter)
        text["retryAfterSeconds"] = retryAfter->count();
    Reply reply = Reply::toolError(dumpJson(text), error, status);
    return retryAfter ? reply.withRetryAfter(*retryAfter) : reply;
}

Reply DocsFailure::asRpcError(int codeIfNotFound) const
{
    int code = rpc::unavailable;
    if (status == 400)
        code = rpc::invalidParams;
    else if (status == 401 || status == 403)
        code = rpc::refused;
    else if (status == 404)
        code = codeIfNotFound;
    Reply reply = Reply::rpcError(code, error, status);
    std::get<RpcError>(reply.answer).message = message();
    return retryAfter ? reply.withRetryAfter(*retryAfter) : reply;
}

std::string uriOfSlug(std::string_view slug)
{
    return std::string(docsScheme)
           + QByteArray(slug.data(), std::ssize(slug)).toPercentEncoding("/").toStdString();
}

} // namespace aik
