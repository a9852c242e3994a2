#include "services/docs/DocsAnswer.h"

namespace aik {
namespace {

Reply completed(Reply reply, const DocsFailure& failure)
{
    if (failure.error.code == "path_blocked")
        reply.outcome = Outcome::Denied;
    else if (failure.error.code == "outcome_unknown")
        reply.outcome = Outcome::Unknown;
    if (failure.retryAfter)
        reply.withRetryAfter(*failure.retryAfter);
    return reply;
}

} // namespace

Reply DocsFailure::asToolReply() const
{
    if (status == 400 || status == 401)
        return asRpcError(rpc::invalidParams);
    Json text{{"error", error.code}, {"message", error.english()}};
    if (status != 0)
        text["status"] = status;
    if (retryAfter)
        text["retryAfterSeconds"] = retryAfter->count();
    Reply reply = Reply::toolError(dumpJson(text), error, status);
    return completed(std::move(reply), *this);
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
    return completed(std::move(reply), *this);
}

std::string uriOfSlug(std::string_view slug)
{
    return std::string(docsScheme)
           + QByteArray(slug.data(), std::ssize(slug)).toPercentEncoding("/").toStdString();
}

} // namespace aik
