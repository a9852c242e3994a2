#include "store/SettingsFormat.h"

namespace aik::stored {
namespace {

// Each record lists its members once, in a describe() that a Writer or a Reader walks.

template <typename Record>
Json encodeRecord(Record record);
template <typename Record>
Record decodeRecord(const Json& json);

template <typename T>
struct Codec {
    static Json encode(const T& value)
    {
        if constexpr (std::is_enum_v<T>)
            return nameOf(value);
        else if constexpr (std::is_aggregate_v<T>)
            return encodeRecord(value);
        else
            return value;
    }
    static T decode(const Json& json)
    {
        if constexpr (std::is_enum_v<T>) {
            if (const auto value = enumNamed<T>(json.get<std::string>()))
                return *value;
            throw Json::other_error::create(0, "unknown name " + dumpJson(json), nullptr);
        } else if constexpr (std::is_aggregate_v<T>) {
            return decodeRecord<T>(json);
        } else {
            return json.get<T>();
        }
    }
};

template <>
struct Codec<QString> {
    static Json encode(const QString& value) { return value.toStdString(); }
    static QString decode(const Json& json) { return toQString(json.get<std::string>()); }
};

template <>
struct Codec<QUrl> {
    static Json encode(const QUrl& value) { return value.toEncoded().toStdString(); }
    static QUrl decode(const Json& json) { return QUrl(Codec<QString>::decode(json)); }
};

template <>
struct Codec<std::chrono::seconds> {
    static Json encode(std::chrono::seconds value) { return value.count(); }
    static std::chrono::seconds decode(const Json& json) { return std::chrono::seconds(json.get<qint64>()); }
};

template <>
struct Codec<Timestamp> {
    static Json encode(Timestamp value) { return value.time_since_epoch().count(); }
    static Timestamp decode(const Json& json)
    {
        return Timestamp(std::chrono::milliseconds(json.get<qint64>()));
    }
};

template <typename T>
struct Codec<std::optional<T>> {
    static Json encode(const std::optional<T>& value) { return value ? Codec<T>::encode(*value) : Json(); }
    static std::optional<T> decode(const Json& json) { return Codec<T>::decode(json); }
};

template <typename T>
struct Codec<std::vector<T>> {
    static Json encode(const std::vector<T>& values)
    {
        Json json = Json::array();
        for (const T& value : values)
            json.push_back(Codec<T>::encode(value));
        return json;
    }
    static std::vector<T> decode(const Json& json)
    {
        std::vector<T> values;
        for (const Json& item : json)
            values.push_back(Codec<T>::decode(item));
        return values;
    }
};

template <typename T>
struct Codec<std::map<std::string, T, std::less<>>> {
    static Json encode(const std::map<std::string, T, std::less<>>& values)
    {
        Json json = Json::object();
        for (const auto& [key, value] : values)
            json[key] = Codec<T>::encode(value);
        return json;
    }
    static std::map<std::string, T, std::less<>> decode(const Json& json)
    {
        std::map<std::string, T, std::less<>> values;
        for (const auto& item : json.items())
            values.emplace(item.key(), Codec<T>::decode(item.value()));
        return values;
    }
};

template <>
struct Codec<Source> {
    static Json encode(const Source& source)
    {
        Json json = std::visit([](const auto& each) { return encodeRecord(each); }, source);
        json["kind"] = kindOf(source);
        return json;
    }
    template <std::size_t Index = 0>
    static Source decode(const Json& json)
    {
        if constexpr (Index == std::variant_size_v<Source>) {
            throw Json::other_error::create(0, "unknown kind of service", nullptr);
        } else {
            using Kind = std::variant_alternative_t<Index, Source>;
            return kindOf(Kind()) == stringMember(json, "kind") ? decodeRecord<Kind>(json)
                                                                : decode<Index + 1>(json);
        }
    }
};

struct Writer {
    Json json = Json::object();

    template <typename T>
    void operator()(const char* name, const T& value)
    {
        json[name] = Codec<T>::encode(value);
    }
};

struct Reader {
    const Json& json;

    template <typename T>
    void operator()(const char* name, T& value)
    {
        if (const Json& found = member(json, name); !found.is_null())
            value = Codec<T>::decode(found);
    }
};

void describe(auto& field, Preferences& preferences)
{
    field("port", preferences.port);
    field("paused", preferences.paused);
    field("retentionDays", preferences.retentionDays);
    field("theme", preferences.theme);
    field("language", preferences.language);
}

void describe(auto& /*field*/, ManualSource& /*source*/) {}

void describe(auto& field, FolderSource& source)
{
    field("path", source.path);
}

void describe(auto& field, DocsSiteSource& source)
{
    field("url", source.url);
    field("spec", source.spec);
}

void describe(auto& field, OpenApiSource& source)
{
    field("document", source.document);
    field("baseUrl", source.baseUrl);
    field("baseUrlIsChosen", source.baseUrlIsChosen);
    field("mode", source.mode);
    field("tags", source.tags);
}

void describe(auto& field, McpSource& source)
{
    field("url", source.url);
    field("preset", source.preset);
}

void describe(auto& field, KeyStyle& style)
{
    field("in", style.place);
    field("name", style.name);
    field("prefix", style.prefix);
}

void describe(auto& field, ServiceKey& key)
{
    field("label", key.label);
    field("keptIn", key.location.kind);
    field("keptAs", key.location.name);
    field("origin", key.origin);
    field("fingerprint", key.fingerprint);
    field("created", key.created);
}

void describe(auto& field, ServiceConfig& service)
{
    field("name", service.definition.name);
    field("source", service.definition.source);
    field("blockedPaths", service.definition.blockedPaths);
    field("caFile", service.definition.caFile);
    field("timeoutSeconds", service.definition.timeout);
    field("resultLimit", service.definition.resultLimit);
    field("loaded", service.definition.loaded);
    field("sentAs", service.definition.keyStyle);
    field("paused", service.rules.paused);
    field("toolsOff", service.rules.toolsOff);
    field("verdicts", service.rules.verdicts);
    field("keys", service.keys);
}

void describe(auto& field, Grant& grant)
{
    field("id", grant.id);
    field("holder", grant.holder);
    field("label", grant.label);
    field("service", grant.service);
    field("serviceKey", grant.serviceKey);
    field("access", grant.permissions.access);
    field("scopes", grant.permissions.scopes);
    field("toolsOff", grant.permissions.toolsOff);
    field("alwaysAllowed", grant.permissions.alwaysAllowed);
    field("budget", grant.permissions.budget);
    field("expires", grant.permissions.expires);
    field("hash", grant.hash);
    field("fingerprint", grant.fingerprint);
    field("keychainEntry", grant.keychainEntry);
    field("app", grant.app);
    field("created", grant.created);
    field("revoked", grant.revoked);
}

template <typename Record>
Json encodeRecord(Record record)
{
    Writer writer;
    describe(writer, record);
    return std::move(writer.json);
}

template <typename Record>
Record decodeRecord(const Json& json)
{
    Record record;
    Reader reader{json};
    describe(reader, record);
    return record;
}

} // namespace

Json toJson(const Preferences& preferences)
{
    return encodeRecord(preferences);
}

Json toJson(const ServiceConfig& service)
{
    return encodeRecord(service);
}

Json toJson(const Grant& grant)
{
    return encodeRecord(grant);
}

Preferences readPreferences(const Json& json)
{
    return decodeRecord<Preferences>(json);
}

ServiceConfig readService(const Json& json)
{
    return decodeRecord<ServiceConfig>(json);
}

Grant readGrant(const Json& json)
{
    return decodeRecord<Grant>(json);
}

} // namespace aik::stored
