#include "services/relay/RelayedApp.h"

#include "base/JsonScan.h"
#include "protocol/ParameterHeaders.h"
#include "services/relay/RouteJudge.h"

namespace aik {
namespace {

/// For the audit, which must not quote what a server says.
Error serverSaidNo()
{
    return {"upstream_error", Text::tr("The server answered with an error.")};
}

std::size_t membersInText(std::string_view json)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < json.size(); i = json[i] == '"' ? endOfJsonString(json, i) : i + 1)
        count += json[i] == ':' ? 1 : 0;
    return count;
}

std::size_t membersInValue(const Json& value)
{
    std::size_t count = value.is_object() ? value.size() : 0;
    if (value.is_structured()) {
        for (const Json& inner : value)
            count += membersInValue(inner);
    }
    return count;
}

/// The text as it came, which keeps order and digits. But where an object names a member twice, a server
/// might read another value than we judged, approved and audited, so then it gets what we read.
RawObject judgedParamsOf(const Message& request, const Tool* tool = nullptr)
{
    RawObject params = rawParamsOf(request);
    if (tool != nullptr && tool->intentDependsOnArguments)
        unquoteBody(params, member(request.params, "arguments"));
    // The gateway gives a tool call without arguments empty ones.
    if (request.params.contains("arguments") && params.find("arguments") == nullptr)
        params.set("arguments", "{}");
    return membersInText(params.dump()) == membersInValue(request.params) ? params
                                                                          : RawObject::from(request.params);
}

Reply relayedReply(RemoteReply remote, bool isToolCall)
{
    if (!remote.answer) {
        const Error& problem = remote.answer.error();
        Reply reply = isToolCall ? Reply::toolError(problem, remote.status)
                                 : Reply::rpcError(rpc::unavailable, problem, remote.status);
        if (problem.code == "outcome_unknown")
            reply.outcome = Outcome::Unknown;
        if (remote.retryAfter)
            reply.withRetryAfter(*remote.retryAfter);
        return reply;
    }
    if (remote.result() != nullptr && parsedMember(*remote.result(), "isError") != true)
        return {std::move(*remote.answer), Outcome::Ok, remote.status};
    return {std::move(*remote.answer), Outcome::Error, remote.status, serverSaidNo()};
}

} // namespace

RelayedApp::RelayedApp(ConversationPtr conversation, LastKnown& lastKnown, TaskOwners& tasks,
                       CatalogTerms terms)
    : m_conversation(std::move(conversation))
    , m_tools(m_conversation, lastKnown, std::move(terms))
    , m_tasks(tasks)
{
}

void RelayedApp::callTool(const Tool& tool, const ExchangePtr& exchange)
{
    const UpstreamTool& upstream =
        static_cast<const RelayCatalog&>(exchange->catalog()).upstreamTools.at(tool.name);
    if (const auto& headers = exchange->caller().parameterHeaders) {
        if (auto mismatch =
                mismatchOfParameterHeaders(upstream.schemaWithHeaders, exchange->arguments(), *headers))
            return exchange->finish(Reply::from(std::move(*mismatch)));
    }
    RawObject params = judgedParamsOf(exchange->request(), &tool);
    RawObject arguments = objectMember(params, "arguments");
    for (const auto& [shown, original] : upstream.arguments) {
        if (const std::string* value = arguments.find(shown)) {
            arguments.set(original, *value);
            arguments.erase(shown);
        }
    }
    // These go last, where a server that ignores the letter case of names takes them too.
    params.set("name", quoteJson(upstream.name));
    params.set("arguments", arguments.dump());
    relay(exchange, std::move(params));
}

void RelayedApp::serve(const ExchangePtr& exchange)
{
    if (m_tasks.isAnothers(exchange->caller().grantId, stringMember(exchange->request().params, "taskId"))) {
        Reply reply = Reply::rpcError(rpc::invalidParams,
                                      {"task_unknown", Text::tr("This key has no task with that ID.")}, 404);
        reply.outcome = Outcome::Denied;
        return exchange->finish(std::move(reply));
    }
    relay(exchange, judgedParamsOf(exchange->request()));
}

void RelayedApp::relay(const ExchangePtr& exchange, RawObject params)
{
    const Message& request = exchange->request();
    const auto self = shared_from_this();
    const auto forget = [this, exchange = exchange.get()] {
        m_running.remove_if(
            [exchange](const Running& running) { return running.exchange.get() == exchange; });
    };
    const RemoteCallPtr call = m_conversation->request(
        {request.id, request.method, std::move(params), exchange->isWrite(),
         exchange->caller().parameterHeaders},
        [self, exchange](std::string_view message) {
            self->noteMessage(message);
            if (exchange->request().method == "subscriptions/listen")
                self->noteAcknowledgement(exchange, message);
            exchange->send(message);
        },
        [self, exchange, forget](RemoteReply reply) {
            forget();
            if (RawObject* result = reply.result())
                self->noteTasks(*exchange, *result);
            exchange->finish(relayedReply(std::move(reply), exchange->request().method == "tools/call"));
        });
    if (call->isOver())
        return;
    m_running.push_back({exchange, call});
    exchange->onCancel([self, call, forget] {
        forget();
        call->cancel();
    });
}

void RelayedApp::noteMessage(std::string_view message)
{
    // A false alarm costs one listing.
    if (message.find("list_changed") != std::string_view::npos)
        m_tools.outdateIfOlderThan({});
}

void RelayedApp::noteAcknowledgement(const ExchangePtr& exchange, std::string_view message)
{
    const Json params = parsedMember(RawObject::split(message).value_or(RawObject()), "params");
    const auto running = std::ranges::find(m_running, exchange, &Running::exchange);
    if (running != m_running.end() && member(member(params, "notifications"), "toolsListChanged") == true)
        running->hearsOfTools = true;
}

void RelayedApp::noteTasks(const Exchange& exchange, RawObject& result)
{
    if (exchange.request().method == "tasks/list")
        m_tasks.keepOwn(exchange.caller().grantId, result);
    else if (exchange.request().method == "tools/call")
        m_tasks.note(exchange.caller().grantId, result);
}

void RelayedApp::announceTools()
{
    const char* method = "notifications/tools/list_changed";
    for (const Running& running : std::list(m_running)) {
        const Json params{{"_meta", {{meta::subscriptionId, running.exchange->request().id}}}};
        if (running.hearsOfTools)
            running.exchange->send(encodeRequest({}, method, RawObject::from(params)));
    }
    const Json capabilities = parsedMember(m_conversation->greeting(), "capabilities");
    if (member(member(capabilities, "tools"), "listChanged") != true)
        return;
    // Sending can end a stream.
    std::vector<MessageSink> sinks;
    for (const auto& [number, stream] : m_streams)
        sinks.push_back(stream.send);
    for (const MessageSink& send : sinks)
        send(encodeRequest({}, method, {}));
}

void RelayedApp::tell(const Message& message)
{
    if (message.method == "notifications/cancelled")
        cancelWrite(member(message.params, "requestId"));
    else
        m_conversation->tell(message);
}

/// The gateway cancels reads. A write outlives an AI app that merely leaves, but one that says "stop" is
/// heard.
void RelayedApp::cancelWrite(const Json& id)
{
    const auto found = std::ranges::find_if(
        m_running, [&](const Running& each) { return each.exchange->request().id == id; });
    if (found == m_running.end())
        return;
    const Running running = *found;
    m_running.erase(found);
    running.call->cancel();
    running.exchange->finish(relayedReply(
        {Error{
            "outcome_unknown",
            Text::tr("The change was cancelled after it had been sent, so whether it was made is unknown."),
            Text::tr("Check the result before you repeat it.")}},
        true));
}

std::function<void()> RelayedApp::listen(Listener listener, bool hasSession)
{
    if (hasSession)
        endStreams();
    const std::uint64_t number = ++m_lastStream;
    const auto changed = [this, number, hasSession,
                          opened = std::move(listener.opened)](NoticeStream::State state) {
        // A session's stream waits for a server that is down, and tells the AI app when it is back.
        const bool waits = state == NoticeStream::State::Unreachable && hasSession;
        state == NoticeStream::State::Open || waits ? opened() : endStream(number);
    };
    const auto sink = [weak = weak_from_this(),
                       send = std::move(listener.message)](std::string_view message) {
        if (const auto self = weak.lock())
            self->noteMessage(message);
        send(message);
    };
    m_streams[number] = {std::make_unique<NoticeStream>(m_conversation, sink, changed), sink,
                         std::move(listener.ended)};
    return [self = shared_from_this(), number] { self->m_streams.erase(number); };
}

void RelayedApp::endStream(std::uint64_t number)
{
    const auto stream = m_streams.extract(number);
    stream.mapped().ended();
}

void RelayedApp::endStreams()
{
    while (!m_streams.empty())
        endStream(m_streams.begin()->first);
}

void RelayedApp::close()
{
    endStreams();
    // Ending the session could stop a write that must run to its end. The server will let it expire.
    if (m_running.empty())
        m_conversation->close([] {});
}

} // namespace aik
