#include "services/Service.h"

namespace aik {

Result<Intent> Service::intentOf(const Tool& tool, const Json& /*arguments*/) const
{
    return tool.intent;
}

void Service::normalise(const Tool& /*tool*/, Json& /*arguments*/) const {}

RequestTerms Service::termsOf(const Message& /*request*/) const
{
    return {};
}

void Service::serve(const ExchangePtr& exchange)
{
    exchange->finish(Reply::from(RpcError::unknownMethod(exchange->request().method)));
}

} // namespace aik
