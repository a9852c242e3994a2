#include "clients/PlainKey.h"

#include "launcher/Launcher.h"

#include <QRegularExpression>

#include <algorithm>

namespace aik {
namespace {

struct RemoteEntry {
    std::string url;
    Headers headers;
};

/// `mcp-remote` fills `${NAME}` in a header from the entry's variables.
std::string withVariables(const std::string& text, const Json& environment)
{
    std::string filled = text;
    for (const auto& variable : environment.items()) {
        const std::string mark = "${" + variable.key() + '}';
        if (const std::size_t at = filled.find(mark); at != std::string::npos)
            filled.replace(at, mark.size(), stringMember(environment, variable.key()));
    }
    return filled;
}

RemoteEntry remoteEntryOf(const ServerEntry& entry)
{
    if (entry.transport() == Transport::Http)
        return {entry.url, entry.headers};
    const auto& arguments = entry.arguments;
    RemoteEntry remote;
    const auto address = std::ranges::find_if(arguments, [](const std::string& argument) {
        return startsWithIgnoringCase(argument, "https://") || startsWithIgnoringCase(argument, "http://");
    });
    if (address == arguments.end())
        return remote;
    remote.url = *address;
    if (arguments.front() == "stdio" && entry.environment.contains(consumerKeyVariable))
        remote.headers.push_back(
            {"Authorization", "Bearer " + stringMember(entry.environment, consumerKeyVariable)});

    static const QRegularExpression bridge(R"((^|[\s/\\])mcp-remote(@\S+|\.cmd)?(\s|$))");
    if (!bridge.match(entry.command + ' ' + toQString(joined(arguments, " "))).hasMatch())
        return remote;
    for (std::size_t i = 0; i + 1 < arguments.size(); ++i) {
        const std::string& header = arguments[i + 1];
        if (const std::size_t colon = header.find(':');
            arguments[i] == "--header" && colon != std::string::npos)
            remote.headers.push_back({std::string(trimmed(header.substr(0, colon))),
                                      withVariables(header.substr(colon + 1), entry.environment)});
    }
    return remote;
}

bool isKeyHeader(const Header& header)
{
    static const QRegularExpression keyName("auth|key|token|secret",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reference(R"(\$\{|(^|\s)\$\w+\s*$)");
    return keyName.match(toQString(header.name)).hasMatch() && !trimmed(header.value).empty()
           && !reference.match(toQString(header.value)).hasMatch();
}

/// A key that is moved or pasted is sent as a bearer, and no other header of the user's.
std::optional<Error> obstacleIn(const Headers& headers)
{
    bool hasBearer = false;
    for (const Header& header : headers) {
        const bool isBearer = equalsIgnoringCase(header.name, "Authorization")
                              && startsWithIgnoringCase(trimmed(header.value), "Bearer ");
        if (isBearer && !std::exchange(hasBearer, true))
            continue;
        if (!equalsIgnoringCase(header.name, "Accept") && !equalsIgnoringCase(header.name, "Content-Type"))
            return Error{
                "move_unsupported",
                Text::tr("The entry relies on the header %1, which the connector cannot send in that form.")
                    .arg(header.name),
                Text::tr("Leave this entry as it is.")};
    }
    return std::nullopt;
}

} // namespace

std::vector<PlainKey> PlainKey::findIn(const AppConfig& config, const Destination& destination)
{
    std::vector<PlainKey> found;
    for (const auto& server : config.servers().items()) {
        const ServerEntry entry = ServerEntry::from(server.value());
        const RemoteEntry remote = remoteEntryOf(entry);
        PlainKey plain = of(server.key(), entry);
        if (std::ranges::none_of(remote.headers, isKeyHeader) || plain.url.host().isEmpty()
            || destination.isAt(plain.url) || !ServerEntry{.headers = remote.headers}.accessKey().isEmpty())
            continue;
        plain.app = config.app;
        found.push_back(std::move(plain));
    }
    return found;
}

std::vector<PlainKey> PlainKey::findIn(const std::vector<AppStatus>& apps, const Destination& destination)
{
    std::vector<PlainKey> found;
    for (const AppStatus& status : apps)
        std::ranges::move(findIn(status.config, destination), std::back_inserter(found));
    return found;
}

PlainKey PlainKey::of(std::string entryName, const ServerEntry& entry)
{
    const auto remote = remoteEntryOf(entry);
    PlainKey found{
        nullptr, std::move(entryName), QUrl(toQString(remote.url)), {}, obstacleIn(remote.headers)};
    const auto header = std::ranges::find_if(remote.headers, isKeyHeader);
    if (header == remote.headers.end())
        return found;
    if (const Result<Secret> key = Secret::fromPasted(header->value))
        found.key = *key;
    else if (!found.obstacle)
        found.obstacle = key.error();
    return found;
}

} // namespace aik
