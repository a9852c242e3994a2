#include "remote/ModernLink.h"

#include "base/JsonScan.h"
#include "base/Strings.h"
#include "protocol/Handshake.h"
#include "protocol/McpHeaders.h"
#include "protocol/ParameterHeaders.h"
#include "remote/Bridge.h"

namespace aik {
namespace {

constexpr int mostBridgedRounds = 10;

} // namespace

ModernLink::ModernLink(RemoteServer& server, Revision appRevision, RawObject introduction)
    : m_server(server)
    , m_appRevision(appRevision)
    , m_isBridge(!isModern(appRevision))
    , m_introduction(std::move(introduction))
{
}

const ModernLink::ToolTraits& ModernLink::traitsOf(const RemoteRequest& request) const
{
    static const ToolTraits none;
    const auto found = m_traitsByName.find(parsedMember(request.params, "name"));
    return request.method != "tools/call" || found == m_traitsByName.end() ? none : found->second;
}

Transmission::Plan ModernLink::planOf(const RemoteRequest& request, const Json& id, RawObject params) const
{
    RawObject meta = objectMember(params, "_meta");
    if (meta.find(meta::protocolVersion) == nullptr) {
        const std::string* client = m_introduction.find("clientInfo");
        meta.set(meta::protocolVersion, quoteJson(nameOf(newestRevision)));
        meta.set(meta::clientCapabilities, "{}");
        meta.set(meta::clientInfo, client == nullptr ? dumpJson(ownImplementation()) : *client);
        params.set("_meta", meta.dump());
    }
    const Json version = parsedMember(meta, meta::protocolVersion);
    Headers headers{{header::protocolVersion, version.is_string() ? version.get<std::string>() : ""},
                    {header::method, request.method}};
    const char* named = headerNameMemberOf(request.method);
    if (const Json name = named == nullptr ? Json() : parsedMember(params, named); name.is_string())
        headers.push_back({header::name, encodeHeaderText(name.get<std::string>())});
    const Json& schema = traitsOf(request).inputSchema;
    const Headers parameters = request.parameterHeaders ? *request.parameterHeaders
                               : schema.is_null()
                                   ? Headers()
                                   : parameterHeadersOf(schema, parsedMember(params, "arguments"));
    headers.insert(headers.end(), parameters.begin(), parameters.end());

    return {{.method = "POST",
             .headers = std::move(headers),
             .body = encodeRequest(id, request.method, params),
             .isWrite = request.isWrite,
             .isListening = request.method == "subscriptions/listen"},
            id};
}

void ModernLink::open(DeliveryHandler done)
{
    Transmission::Plan plan = planOf({.method = "server/discover"}, m_server.newRequestId(), {});
    plan.done = [self = shared_from_this(), done = std::move(done)](Delivery delivery) {
        if (RawObject* discovery = delivery.reply.result()) {
            const Json versions = parsedMember(*discovery, "supportedVersions");
            if (std::find(versions.begin(), versions.end(), nameOf(newestRevision)) == versions.end())
                delivery.reply.answer = RpcAnswer(
                    RpcError{rpc::unsupportedVersion, "The server shares no protocol version with us."});
            else if (self->m_isBridge)
                *discovery = bridge::initializationFrom(*discovery, self->m_appRevision);
        }
        done(std::move(delivery));
    };
    Transmission::start(m_server, std::move(plan));
}

void ModernLink::send(const RemoteCallPtr& call, DeliveryHandler done)
{
    const RemoteRequest& request = call->request;
    if (!m_isBridge || bridge::carries(request.method))
        return transmit(call, request.params, 1, std::move(done));
    done({{request.method == "ping" ? RpcAnswer(RawObject()) : RpcError::unknownMethod(request.method)}});
}

void ModernLink::transmit(const RemoteCallPtr& call, RawObject params, int round, DeliveryHandler done)
{
    const auto self = shared_from_this();
    // A modern AI app's own id goes on, since it names a subscription. Each bridged round needs a new one.
    Transmission::Plan plan =
        planOf(call->request, m_isBridge ? m_server.newRequestId() : call->request.id, std::move(params));
    plan.message = [self, call](const RawMessage& message, Transmission& carrier) {
        const bool isProgress = message.method == "notifications/progress";
        if (isProgress)
            carrier.restartClock();
        if (call->message && message.id.is_null() && (isProgress || !self->m_isBridge))
            call->message(message.members.dump());
    };
    plan.done = [self, call, round, done = std::move(done)](Delivery delivery) mutable {
        RawObject* result = delivery.reply.result();
        if (result != nullptr && call->request.method == "tools/list")
            self->learnTools(*result);
        if (result != nullptr && self->m_isBridge)
            return self->takeBridgedResult(call, std::move(delivery), round, std::move(done));
        done(std::move(delivery));
    };
    const auto transmission = Transmission::start(m_server, std::move(plan));
    if (call->isOver())
        return;
    call->stop = [transmission] {
        if (const auto running = transmission.lock())
            running->cancel();
    };
}

void ModernLink::takeBridgedResult(const RemoteCallPtr& call, Delivery delivery, int round,
                                   DeliveryHandler done)
{
    RawObject& result = *delivery.reply.result();
    if (parsedMember(result, "resultType") != "input_required") {
        bridge::toLegacyResult(result, m_appRevision, traitsOf(call->request).hasWrappedOutput);
        return done(std::move(delivery));
    }
    const std::string* state = result.find("requestState");
    const std::string* questions = result.find("inputRequests");
    if (state != nullptr && (questions == nullptr || jsonChildren(*questions).empty())
        && round < mostBridgedRounds) {
        RawObject params = call->request.params;
        params.set("requestState", *state);
        return transmit(call, std::move(params), round + 1, std::move(done));
    }
    delivery.reply.answer =
        Error{"input_not_bridged",
              Text::tr("The server asks for more input, in a way that this AI app is too old to give."),
              Text::tr("Update the AI app, or use another for this.")};
    done(std::move(delivery));
}

void ModernLink::learnTools(RawObject& page)
{
    const std::string* list = page.find("tools");
    if (list == nullptr || !list->starts_with('['))
        return;
    std::vector<std::string> tools;
    for (const std::string_view text : jsonChildren(*list)) {
        RawObject tool = RawObject::split(text).value_or(RawObject());
        ToolTraits traits{.hasWrappedOutput = m_isBridge && bridge::wrapOutputSchema(tool)};
        if (text.find("x-mcp-header") != std::string_view::npos)
            traits.inputSchema = parsedMember(tool, "inputSchema");
        tools.push_back(traits.hasWrappedOutput ? tool.dump() : std::string(text));
        m_traitsByName[parsedMember(tool, "name")] = std::move(traits);
    }
    if (m_isBridge)
        page.set("tools", "[" + joined(tools, ",") + "]");
}

} // namespace aik
