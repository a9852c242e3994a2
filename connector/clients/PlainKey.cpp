#include "clients/PlainKey.h"

#include "launcher/Launcher.h"
#include "net/Upstream.h"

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

bool isNamedForAKey(const Header& header)
{
    static const QRegularExpression keyName("auth|key|token|secret",
                                            QRegularExpression::CaseInsensitiveOption);
    return toQString(header.name).contains(keyName);
}

bool isKeyHeader(const Header& header)
{
    static const QRegularExpression reference(R"(\$\{|(^|\s)\$\w+\s*$)");
    return isNamedForAKey(header) && !trimmed(header.value).empty()
           && !reference.match(toQString(header.value)).hasMatch();
}

Error unsendable(const Header& header)
{
    return {"move_unsupported",
            Text::tr("The entry relies on the header %1, which the connector cannot send in that form.")
                .arg(header.name),
            Text::tr("Leave this entry as it is.")};
}

/// Takes the key, and the way that it is sent, from a header such as `Authorization: Token abc`.
void takeKeyHeader(PlainKey& found, const Header& header)
{
    // A stand-in such as YOUR KEY begins with no scheme.
    static const QRegularExpression scheme(R"(^(?!(?i:your) )[A-Za-z][A-Za-z-]* )");
    const std::string_view value = trimmed(header.value);
    const std::string prefix = scheme.match(toQString(value)).captured().toStdString();
    const Result<KeyStyle> style = KeyStyle::from(header.name + ": " + prefix + "{key}");
    if (!style || isFramingHeader(header.name))
        found.obstacle = unsendable(header);
    else if (!equalsIgnoringCase(style->pattern(), KeyStyle().pattern()))
        found.keyStyle = *style;
    if (!isKeyHeader(header))
        return;
    if (const Result<Secret> key = Secret::fromPasted(value.substr(prefix.size())))
        found.key = *key;
    else if (!found.obstacle)
        found.obstacle = key.error();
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
    PlainKey found{nullptr, std::move(entryName), QUrl(toQString(remote.url))};
    const auto carrier = std::ranges::find_if(remote.headers, isNamedForAKey);
    if (carrier != remote.headers.end())
        takeKeyHeader(found, *carrier);
    // The connector sends the key, and no other header of the user's.
    for (auto header = remote.headers.begin(); header != remote.headers.end(); ++header) {
        if (header != carrier && !equalsIgnoringCase(header->name, "Accept")
            && !equalsIgnoringCase(header->name, "Content-Type"))
            found.obstacle = unsendable(*header);
    }
    return found;
}

} // namespace aik
