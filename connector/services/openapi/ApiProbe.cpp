#include "services/openapi/ApiProbe.h"

#include "base/JsonGrammar.h"
#include "net/HttpStatus.h"
#include "services/openapi/References.h"

#include <QRegularExpression>

namespace aik {
namespace {

bool tellsWhoIsCalling(const Endpoint& endpoint)
{
    static const QRegularExpression ending("/(whoami|me|self|user|account|profile)/?$",
                                           QRegularExpression::CaseInsensitiveOption);
    return ending.match(toQString(endpoint.operation.path)).hasMatch();
}

/// Not every GET is harmless.
bool mightAct(const Endpoint& endpoint, const std::string& toolName, const ServiceRules& rules)
{
    static const QRegularExpression verb(
        "log.?(in|out|off)|sign.?(in|out)|auth|token|delete|remove|clear|purge|flush|reset|revoke|cancel|"
        "create|"
        "update|send|start|stop|shutdown|reboot|trigger|run\\b|exec|sync|refresh|reload|generate|claim|"
        "impersonate|subscribe|enable|disable|export|download|backup",
        QRegularExpression::CaseInsensitiveOption);
    const auto isRuledWrite = [&](const std::string& subject) {
        const auto verdict = rules.verdicts.find(subject);
        return verdict != rules.verdicts.end() && verdict->second == Effect::Write;
    };
    return isRuledWrite(endpoint.operation.route()) || isRuledWrite(toolName)
           || rules.toolsOff.contains(toolName)
           || verb.match(toQString(endpoint.operation.path + ' ' + endpoint.id)).hasMatch();
}

Text acceptedKey(const Endpoint& endpoint, const HttpResponse& response)
{
    const auto body =
        parseServiceJson(tellsWhoIsCalling(endpoint) && response.body.size() < 64 * limits::kibibyte
                             ? std::string_view(response.body)
                             : "null");
    for (const char* field : {"name", "label", "login", "username"}) {
        if (body && !stringMember(*body, field).empty())
            return Text::tr("The service accepts the key, as “%1”.")
                .arg(shortened(stringMember(*body, field), 80));
    }
    return Text::tr("The service accepts the key.");
}

} // namespace

const Endpoint* endpointToProbe(const ApiSurface& surface, const ServiceRules& rules)
{
    const auto rank = [](const Endpoint& endpoint) {
        return std::tuple(!endpoint.needsKey, !tellsWhoIsCalling(endpoint), endpoint.isDeprecated,
                          endpoint.scopes.size(), endpoint.cost, endpoint.operation.path.size());
    };
    const Endpoint* best = nullptr;
    for (const Endpoint& endpoint : surface.document().endpoints) {
        if (endpoint.isOffered() && endpoint.operation.method == "GET"
            && !endpoint.inputSchema.contains("required")
            && !mightAct(endpoint, surface.toolNameOf(endpoint), rules)
            && (best == nullptr || rank(endpoint) < rank(*best)))
            best = &endpoint;
    }
    return best;
}

Result<Text> probeFinding(const Endpoint* endpoint, const HttpResponse& response, bool hasKey)
{
    auto problem = problemOf(response, Sought::Endpoint);
    const Text untested =
        hasKey ? Text::tr("The service answers. Only a real call can show whether it accepts the key.")
               : Text::tr("The service answers.");
    // An API's bare address may answer with anything.
    if (endpoint == nullptr)
        return problem && response.status >= 500 ? Result<Text>(std::move(*problem)) : untested;
    if (problem && problem->code != "request_rejected")
        return std::move(*problem);
    return hasKey && endpoint->needsKey && !problem ? acceptedKey(*endpoint, response) : untested;
}

} // namespace aik
