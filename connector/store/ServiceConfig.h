#pragma once

#include "base/EnumNames.h"
#include "base/Limits.h"
#include "base/Time.h"
#include "store/KeyStyle.h"

#include <QString>
#include <QUrl>

#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace aik {

/// The product's own docs, built in.
struct ManualSource {
    bool operator==(const ManualSource&) const = default;
};

struct FolderSource {
    QString path; ///< Absolute.
    bool operator==(const FolderSource&) const = default;
};

struct DocsSiteSource {
    QUrl url;
    QString spec; ///< The site's OpenAPI document, as an absolute path or a URL; may be empty.
    bool operator==(const DocsSiteSource&) const = default;
};

enum class OpenApiMode { Tools, Explore };
template <>
inline constexpr auto enumNames<OpenApiMode> = names("tools", "explore");

struct OpenApiSource {
    QString document; ///< Where it came from, an absolute path or a URL. The store keeps a copy.
    QUrl baseUrl;
    bool baseUrlIsChosen = false; ///< By the user; otherwise it follows the document.
    OpenApiMode mode = OpenApiMode::Tools;
    std::vector<std::string> tags; ///< Empty for all operations.
    bool operator==(const OpenApiSource&) const = default;
};

struct McpSource {
    QUrl url;
    std::string preset; ///< May be empty.
    bool operator==(const McpSource&) const = default;
};

using Source = std::variant<ManualSource, FolderSource, DocsSiteSource, OpenApiSource, McpSource>;

/// `manual`, `folder`, `docs-site`, `openapi` or `mcp`.
std::string_view kindOf(const Source& source);
/// Where requests go; empty for a service on this computer's disk.
QUrl addressOf(const Source& source);
/// The folder or address, for showing.
QString locationOf(const Source& source);

/// What a running service is built from. It is built anew when any of this changes.
struct ServiceDefinition {
    std::string name;
    Source source;
    std::vector<std::string> blockedPaths;
    QString caFile;
    std::chrono::seconds timeout = limits::defaultUpstreamCall;
    std::size_t resultLimit = limits::defaultRestResult;
    Timestamp loaded; ///< When it was added, or its document last refreshed.
    /// The operator's choice. Without one it is a bearer token, or as a REST API's document says.
    std::optional<KeyStyle> keyStyle;

    bool operator==(const ServiceDefinition&) const = default;
};

enum class Effect { Read, Write };
template <>
inline constexpr auto enumNames<Effect> = names("read", "write");

/// The operator's decisions about a service. They hold for every key, from the next request.
struct ServiceRules {
    bool paused = false;
    std::set<std::string, std::less<>> toolsOff;
    /// By tool name, or by route as in `POST /people/search`.
    std::map<std::string, Effect, std::less<>> verdicts;

    bool operator==(const ServiceRules&) const = default;
};

/// Where a service key is kept. The store never holds the key.
struct KeyLocation {
    enum class Kind { Keychain, Variable, File };

    Kind kind = Kind::Keychain;
    std::string
        name; ///< The keychain entry, which is new for each rotation; the variable; the absolute path.
    bool operator==(const KeyLocation&) const = default;
};
template <>
inline constexpr auto enumNames<KeyLocation::Kind> = names("keychain", "env", "file");

inline constexpr const char* defaultKeyLabel = "default";

struct ServiceKey {
    std::string label;
    KeyLocation location;
    std::string origin;      ///< The only origin that it may be sent to, as originOf() spells it.
    std::string fingerprint; ///< Empty where the key is not ours to keep.
    Timestamp created;
};

struct ServiceConfig {
    ServiceDefinition definition;
    ServiceRules rules;
    std::vector<ServiceKey> keys;

    const std::string& name() const { return definition.name; }
    /// `label`, or where that is empty the first key's.
    std::string keyLabelOrFirst(const std::string& label) const;
    /// In any letter case. Fails with `service_key_unknown`.
    Result<const ServiceKey*> key(std::string_view label) const;
};

} // namespace aik
