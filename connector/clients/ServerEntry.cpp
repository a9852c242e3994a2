#include "clients/ServerEntry.h"

#include "base/Redaction.h"
#include "launcher/Launcher.h"

#include <array>

namespace aik {
namespace {

constexpr std::array addressFields{"url", "serverUrl", "httpUrl"};
constexpr std::array headerFields{"headers", "http_headers"};

Secret accessKeyIn(std::string_view text)
{
    const Result<Secret> key = Secret::fromPasted(text);
    return key && key->reveal().starts_with(accessKeyPrefix) ? *key : Secret();
}

/// What a user has added to the headers or variables of our entry.
Json ownAdditions(const Json& values)
{
    Json kept = Json::object();
    for (const auto& item : values.items()) {
        if (item.key() != profileVariable && accessKeyIn(stringMember(values, item.key())).isEmpty())
            kept[item.key()] = item.value();
    }
    return kept;
}

} // namespace

ServerEntry ServerEntry::from(const Json& entry)
{
    ServerEntry server;
    for (const char* field : addressFields) {
        if (server.url.empty())
            server.url = trimmed(stringMember(entry, field));
    }
    for (const char* field : headerFields) {
        const Json& headers = member(entry, field);
        for (const auto& header : headers.items())
            server.headers.push_back({header.key(), stringMember(headers, header.key())});
    }
    server.command = toQString(stringMember(entry, "command"));
    for (const Json& argument : member(entry, "args"))
        server.arguments.push_back(argument.is_string() ? argument.get<std::string>() : dumpJson(argument));
    server.environment = member(entry, "env");
    server.isSwitchedOff = member(entry, "disabled") == true || member(entry, "enabled") == false;
    return server;
}

Json ServerEntry::redirected(Json old, const Json& fresh)
{
    if (!old.is_object())
        return fresh;
    const bool wasOurs = !from(old).accessKey().isEmpty();
    for (const char* field : addressFields)
        old.erase(field);
    for (const char* field : {"type", "command", "args"})
        old.erase(field);
    for (const char* field : {headerFields[0], headerFields[1], "env"}) {
        if (wasOurs && fresh.contains(field) && member(old, field).is_object())
            old[field] = ownAdditions(old[field]);
        else
            old.erase(field);
    }
    old.merge_patch(fresh);
    return old;
}

Secret ServerEntry::accessKey() const
{
    for (const Header& header : headers) {
        if (Secret key = accessKeyIn(header.value); !key.isEmpty())
            return key;
    }
    return accessKeyIn(stringMember(environment, consumerKeyVariable));
}

} // namespace aik
