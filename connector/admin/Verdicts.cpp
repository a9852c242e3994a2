#include "admin/Verdicts.h"

#include "admin/ServiceAdmin.h"
#include "services/ApiPath.h"
#include "services/openapi/RouteTable.h"

namespace aik {

Result<std::string> spelledRoute(std::string_view typedRoute, const ApiDocument* api)
{
    const QString text = toQString(typedRoute).simplified();
    const std::string method = text.section(' ', 0, 0).toUpper().toStdString();
    const std::string path = text.section(' ', 1).toStdString();
    const Result<std::string> normalised = normalisedPath(path);
    if (!normalised)
        return normalised;
    const std::string& plain = *normalised;
    if (api == nullptr)
        return method + ' ' + plain;
    for (const Endpoint& endpoint : api->endpoints) {
        if (endpoint.operation.method == method && endpoint.operation.path == path)
            return endpoint.operation.route();
    }
    if (const auto match = RouteTable(api->endpoints).match(method, plain);
        match && RouteTable::areSameRoute(*match->endpoint, {.operation = {method, plain}}))
        return match->endpoint->operation.route();
    return Error{"route_unknown", Text::tr("The API's document has no route %1 %2.").arg(method).arg(path),
                 Text::tr("Write it as the document does, such as “POST /people/{id}”.")};
}

Result<> setVerdict(Workspace& workspace, const std::string& service, const std::string& subject,
                    std::optional<Effect> verdict)
{
    return attempt([&] {
        std::string spelled = subject;
        if (verdict && subject.find('/') != std::string::npos) {
            const auto text = workspace.settings().document(service, openApiDocumentName).orThrow();
            const auto api = text ? std::make_unique<ApiDocument>(importOpenApi(*text).orThrow()) : nullptr;
            spelled = spelledRoute(subject, api.get()).orThrow();
        }
        changeService(workspace, service, [&](ServiceConfig& config) {
            if (verdict)
                config.rules.verdicts[spelled] = *verdict;
            else
                config.rules.verdicts.erase(spelled);
        }).orThrow();
    });
}

} // namespace aik
