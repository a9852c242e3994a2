#include "protocol/McpHeaders.h"

#include "protocol/Handshake.h"

#include <QByteArray>

#include <algorithm>

namespace aik {
namespace {

constexpr std::string_view base64Opening = "=?base64?";
constexpr std::string_view base64Closing = "?=";

bool isBase64Wrapped(std::string_view text)
{
    return text.size() >= base64Opening.size() + base64Closing.size() && text.starts_with(base64Opening)
           && text.ends_with(base64Closing);
}

bool isPrintableAscii(std::string_view text)
{
    return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

RpcError unsupportedRevision(std::string_view requested)
{
    const Json supported = supportedRevisions();
    return {rpc::unsupportedVersion,
            "This protocol version is not supported. Use one of " + dumpJson(supported) + ".",
            Json{{"supported", supported}, {"requested", utf8Prefix(requested, 64)}}};
}

std::variant<Revision, RpcError> modernRevisionOf(const Message& message, const Headers& headers)
{
    auto revision = declaredRevisionOf(message, findHeader(headers, header::protocolVersion).value_or(""));
    if (std::holds_alternative<RpcError>(revision))
        return revision;
    if (findHeader(headers, header::method) != message.method)
        return mismatchOf(header::method);
    if (const auto name = headerNameOf(message)) {
        const auto sent = findHeader(headers, header::name);
        if (!sent || decodeHeaderText(*sent) != name)
            return mismatchOf(header::name);
    }
    return revision;
}

} // namespace

std::variant<Revision, RpcError> declaredRevisionOf(const Message& request,
                                                    std::optional<std::string_view> versionHeader)
{
    const Json& metadata = member(request.params, "_meta");
    const std::string& version = stringMember(metadata, meta::protocolVersion);
    if (version.empty() || !member(metadata, meta::clientCapabilities).is_object())
        return RpcError{rpc::invalidParams, std::string("params._meta must hold ") + meta::protocolVersion
                                                + " and " + meta::clientCapabilities + "."};
    if (versionHeader && *versionHeader != version)
        return mismatchOf(header::protocolVersion);
    const auto revision = enumNamed<Revision>(version);
    if (!revision || !isModern(*revision))
        return unsupportedRevision(version);
    return *revision;
}

RpcError mismatchOf(const std::string& headerName)
{
    return {rpc::headerMismatch, "The header " + headerName + " is missing or differs from the body."};
}

std::string encodeHeaderText(std::string_view text)
{
    if (isPrintableAscii(text) && trimmed(text) == text && !isBase64Wrapped(text))
        return std::string(text);
    return std::string(base64Opening)
        .append(QByteArray(text.data(), std::ssize(text)).toBase64().toStdString())
        .append(base64Closing);
}

std::optional<std::string> decodeHeaderText(std::string_view value)
{
    if (std::any_of(value.begin(), value.end(), [](unsigned char c) { return c > '~'; }))
        return std::nullopt;
    if (!isBase64Wrapped(value))
        return std::string(value);
    value.remove_prefix(base64Opening.size());
    value.remove_suffix(base64Closing.size());
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray(value.data(), std::ssize(value)),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    return decoded && value.size() % 4 == 0 ? std::optional(decoded.decoded.toStdString()) : std::nullopt;
}

const char* headerNameMemberOf(std::string_view method)
{
    if (method == "tools/call" || method == "prompts/get")
        return "name";
    if (method.starts_with("tasks/"))
        return "taskId";
    return method == "resources/read" ? "uri" : nullptr;
}

std::optional<std::string> headerNameOf(const Message& message)
{
    const char* named = headerNameMemberOf(message.method);
    if (named == nullptr)
        return std::nullopt;
    const Json& name = member(message.params, named);
    return name.is_string() ? std::optional(name.get<std::string>()) : std::nullopt;
}

std::variant<Revision, RpcError> revisionOf(const Message& message, const Headers& headers)
{
    const auto sent = findHeader(headers, header::protocolVersion);
    const auto named = sent ? enumNamed<Revision>(*sent) : Revision::March2025;
    const bool isRequest = message.kind == Message::Kind::Request;
    if (isRequest
        && (member(message.params, "_meta").contains(meta::protocolVersion) || (named && isModern(*named))))
        return modernRevisionOf(message, headers);
    if (named)
        return *named;
    // The handshake settles the version by its body.
    if (message.method == "initialize")
        return newestLegacyRevision;
    return unsupportedRevision(sent.value_or(""));
}

int httpStatusOf(const RpcError& error, Revision revision)
{
    if (!isModern(revision))
        return 200;
    if (error.code == rpc::methodNotFound)
        return 404;
    const bool isMalformed = error.code == rpc::headerMismatch || error.code == rpc::missingCapability
                             || error.code == rpc::unsupportedVersion;
    return isMalformed ? 400 : 200;
}

} // namespace aik
