#include "launcher/StdioServer.h"

#include "base/JsonScan.h"
#include "base/Strings.h"
#include "protocol/Handshake.h"
#include "protocol/McpHeaders.h"
#include "protocol/ParameterHeaders.h"

namespace aik {
namespace {

/// A line past the limit for a request is still kept up to here, since its id may come last.
constexpr std::size_t longestKeptLine = 16 * limits::requestBody;

/// The id of a message that is refused unparsed.
Json scannedId(std::string_view line)
{
    return usableId({{"id", parsedMember(RawObject::split(line).value_or(RawObject()), "id")}});
}

} // namespace

StdioServer::StdioServer(RemoteServer& server, std::function<void(std::string)> write,
                         std::function<Error(Error)> explain)
    : m_server(server)
    , m_write(std::move(write))
    , m_explain(std::move(explain))
{
}

void StdioServer::feed(std::string_view bytes)
{
    while (!bytes.empty()) {
        const std::size_t end = bytes.find('\n');
        m_line += bytes.substr(0, std::min(end, longestKeptLine - m_line.size()));
        if (end == std::string_view::npos)
            return;
        bytes.remove_prefix(end + 1);
        takeLine(std::exchange(m_line, {}));
    }
}

void StdioServer::takeLine(std::string_view line)
{
    line = trimmed(withoutBom(line));
    if (line.empty())
        return;
    if (line.size() > limits::requestBody) {
        const Error tooLarge{"request_too_large", Text::tr("The message is above the limit of %1 MiB.")
                                                      .arg(limits::requestBody / limits::mebibyte)};
        return m_write(encodeAnswer(scannedId(line), RpcError::from(rpc::invalidRequest, tooLarge)));
    }
    auto parsed = parseJson(line);
    if (!parsed) {
        const Json id = parsed.error().code == "json_too_deep" ? scannedId(line) : Json();
        return m_write(encodeAnswer(id, RpcError::from(rpc::parseError, parsed.error())));
    }
    if (parsed->is_array() && !parsed->empty())
        return takeBatch(line, std::move(*parsed));
    take(std::move(*parsed), line, [this](std::optional<std::string> answer) {
        if (answer)
            m_write(std::move(*answer));
    });
}

void StdioServer::takeBatch(std::string_view line, Json batch)
{
    if (batch.size() > limits::batchMessages)
        return m_write(
            encodeAnswer({}, RpcError{rpc::invalidRequest, "A batch must hold from 1 to 100 messages."}));
    const Responder collect =
        [this, answers = std::make_shared<std::vector<std::string>>(),
         outstanding = std::make_shared<std::size_t>(batch.size())](std::optional<std::string> answer) {
            if (answer)
                answers->push_back(std::move(*answer));
            if (--*outstanding == 0 && !answers->empty())
                m_write("[" + joined(*answers, ",") + "]");
        };
    const auto texts = jsonChildren(line);
    for (std::size_t i = 0; i < batch.size(); ++i)
        take(std::move(batch[i]), texts.at(i), collect);
}

void StdioServer::take(Json value, std::string_view text, Responder respond)
{
    const Json id = usableId(value);
    const auto read = readMessage(std::move(value), std::string(text));
    if (const auto* error = std::get_if<RpcError>(&read))
        return respond(encodeAnswer(id, *error));
    const auto& message = std::get<Message>(read);
    if (message.kind == Message::Kind::Request)
        return run(message, std::move(respond));
    if (message.method == "notifications/cancelled")
        cancel(member(message.params, "requestId"));
    else if (m_legacy)
        m_legacy->tell(message);
    respond(std::nullopt);
}

const ConversationPtr& StdioServer::conversation(bool modern)
{
    ConversationPtr& chosen = modern ? m_modern : m_legacy;
    if (!chosen)
        chosen = std::make_shared<Conversation>(m_server, modern ? newestRevision : newestLegacyRevision);
    return chosen;
}

void StdioServer::run(const Message& request, Responder respond)
{
    const bool modern = member(request.params, "_meta").contains(meta::protocolVersion);
    if (const auto declared = modern ? declaredRevisionOf(request) : newestLegacyRevision;
        const auto* error = std::get_if<RpcError>(&declared))
        return respond(encodeAnswer(request.id, *error));
    const std::uint64_t number = ++m_lastNumber;
    m_running[number] = {request.id, request.method, modern, std::move(respond)};
    const ReplyHandler done = [this, number](RemoteReply reply) { finish(number, std::move(reply)); };
    const MessageSink sink = [this](std::string_view message) { m_write(std::string(message)); };

    if (!modern && request.method == "initialize")
        return initialize(request, done);
    // A ping asks whether we are alive, and must not start a connector that the user has stopped.
    if (!modern && request.method == "ping")
        return done({RpcAnswer(RawObject())});
    if (modern && request.method == "server/discover")
        return conversation(true)->open(done);
    // We cannot tell which tools write, so no call is ever sent twice.
    RemoteRequest remote{request.id, request.method, rawParamsOf(request), request.method == "tools/call"};
    if (modern && request.method == "subscriptions/listen") {
        m_running[number].subscription =
            std::make_shared<Subscription>(conversation(true), std::move(remote), sink, done);
        return;
    }
    RemoteCallPtr call = conversation(modern)->request(std::move(remote), sink, done);
    if (!call->isOver())
        m_running[number].call = std::move(call);
}

void StdioServer::initialize(const Message& request, ReplyHandler done)
{
    const auto agreed = agreedRevision(request.params);
    if (const auto* error = std::get_if<RpcError>(&agreed))
        return done({RpcAnswer(*error)});
    m_notices.reset();
    m_legacy = std::make_shared<Conversation>(m_server, std::get<Revision>(agreed), rawParamsOf(request));
    m_legacy->open([this, done = std::move(done)](RemoteReply reply) {
        const bool isOpen = reply.result() != nullptr;
        done(std::move(reply));
        if (isOpen && !m_isDraining)
            m_notices = std::make_unique<NoticeStream>(
                m_legacy, [this](std::string_view notice) { m_write(std::string(notice)); });
    });
}

void StdioServer::finish(std::uint64_t number, std::optional<RemoteReply> reply)
{
    const auto entry = m_running.extract(number);
    if (entry.empty())
        return;
    const Running& running = entry.mapped();
    if (running.call)
        running.call->cancel();
    if (!reply) {
        running.respond(std::nullopt);
        return closeIfIdle();
    }
    RpcAnswer answer = reply->answer ? std::move(*reply->answer)
                                     : RpcError::from(rpc::unavailable, m_explain(reply->answer.error()));
    if (!reply->answer && reply->retryAfter)
        std::get<RpcError>(answer).data["retryAfterSeconds"] = reply->retryAfter->count();
    auto* result = std::get_if<RawObject>(&answer);
    if (result != nullptr && running.method == "tools/list"
        && running.isModern != conversation(running.isModern)->isBridged())
        dropToolsWithBadHeaders(*result);
    if (running.isModern)
        makeModern(answer, running.method);
    running.respond(encodeAnswer(running.id, answer));
    // On stdio no stream closes to show it.
    if (running.subscription && result != nullptr)
        m_write(encodeRequest({}, "notifications/cancelled", RawObject::from({{"requestId", running.id}})));
    closeIfIdle();
}

/// A client over HTTP must do this, and to a modern server we are that client.
void StdioServer::dropToolsWithBadHeaders(RawObject& page) const
{
    const std::string* list = page.find("tools");
    if (list == nullptr || !list->starts_with('[') || list->find("x-mcp-header") == std::string::npos)
        return;
    std::vector<std::string> kept;
    for (const std::string_view text : jsonChildren(*list)) {
        const RawObject tool = RawObject::split(text).value_or(RawObject());
        if (hasValidHeaderMarks(parsedMember(tool, "inputSchema")))
            kept.emplace_back(text);
        else
            m_explain({"tool_unusable", Text::verbatim(dumpJson(parsedMember(tool, "name")) + ":"),
                       Text::tr("Its schema names HTTP headers in a way that MCP does not allow.")});
    }
    page.set("tools", "[" + joined(kept, ",") + "]");
}

void StdioServer::cancel(const Json& id)
{
    const auto found =
        std::ranges::find_if(m_running, [&](const auto& entry) { return entry.second.id == id; });
    if (found != m_running.end())
        finish(found->first, std::nullopt);
}

void StdioServer::drain()
{
    takeLine(std::exchange(m_line, {}));
    m_notices.reset();
    for (auto next = m_running.begin(); next != m_running.end();) {
        const auto& [number, running] = *next++;
        if (running.subscription)
            finish(number, RemoteReply{RpcAnswer(endOfSubscription(running.id))});
    }
    m_isDraining = true;
    closeIfIdle();
}

void StdioServer::abandon()
{
    const Error gaveUp{"launcher_closed", Text::tr("The launcher was closed before the answer came."),
                       Text::tr("If the request changes something, check the result before you repeat it.")};
    while (!m_running.empty()) {
        // Not a cancellation: a write that was sent runs to its end.
        m_running.begin()->second.call = nullptr;
        finish(m_running.begin()->first, RemoteReply{gaveUp});
    }
}

void StdioServer::closeIfIdle()
{
    if (!m_isDraining || !m_running.empty())
        return;
    emit idle();
    conversation(false)->close([this] { conversation(true)->close([this] { emit drained(); }); });
}

} // namespace aik
