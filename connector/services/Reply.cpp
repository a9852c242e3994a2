#include "services/Reply.h"

namespace aik {

Reply Reply::from(RpcAnswer answer)
{
    const bool failed = std::holds_alternative<RpcError>(answer);
    return {std::move(answer), failed ? Outcome::Error : Outcome::Ok, failed ? 400 : 200};
}

Reply Reply::result(const Json& result)
{
    return {RawObject::from(result)};
}

Reply Reply::toolText(std::string_view text, int status)
{
    RawObject result;
    result.set("content", R"([{"type":"text","text":)" + quoteJson(text) + "}]");
    return {std::move(result), Outcome::Ok, status};
}

Reply Reply::toolError(std::string_view text, Error problem, int status)
{
    Reply reply = toolText(text, status);
    std::get<RawObject>(reply.answer).set("isError", "true");
    reply.outcome = Outcome::Error;
    reply.problem = std::move(problem);
    return reply;
}

Reply Reply::toolError(Error problem, int status)
{
    const std::string text = problem.english();
    return toolError(text, std::move(problem), status);
}

Reply Reply::rpcError(int code, Error problem, int status)
{
    return {RpcError::from(code, problem), Outcome::Error, status, std::move(problem)};
}

Reply& Reply::withRetryAfter(std::chrono::seconds wait)
{
    if (auto* error = std::get_if<RpcError>(&answer))
        error->data["retryAfterSeconds"] = wait.count();
    else
        std::get<RawObject>(answer).set("_meta", dumpJson({{"retryAfterSeconds", wait.count()}}));
    return *this;
}

} // namespace aik
