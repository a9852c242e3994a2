#include "services/Service.h"

#include "store/Workspace.h"

namespace aik {

Result<std::optional<std::string>> ServiceContext::document(const std::string& service,
                                                            const std::string& name) const
{
    if (const auto found = unsaved.find(name); found != unsaved.end())
        return std::optional(found->second);
    return workspace.settings().document(service, name);
}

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
