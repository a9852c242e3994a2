#include "server/HttpAnswer.h"

#include "protocol/JsonRpc.h"

namespace aik {

HttpAnswer HttpAnswer::json(int status, std::string body)
{
    return {status, {{"Content-Type", "application/json"}}, std::move(body)};
}

HttpAnswer HttpAnswer::refusal(int status, const Error& problem)
{
    HttpAnswer answer = json(status, encodeAnswer(Json(), RpcError::from(rpc::refused, problem)));
    if (status == 401)
        answer.headers.push_back({"WWW-Authenticate", R"(Bearer realm="AIK Connector")"});
    return answer;
}

HttpAnswer HttpAnswer::methodNotAllowed(const char* allowed)
{
    HttpAnswer answer =
        refusal(405, {"method_not_allowed", Text::tr("This address takes only %1.").arg(allowed)});
    answer.headers.push_back({"Allow", allowed});
    return answer;
}

} // namespace aik
