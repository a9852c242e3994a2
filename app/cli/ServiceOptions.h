#pragma once

#include "Options.h"
#include "Session.h"
#include "admin/ServiceDocuments.h"

/// The options of `aik service add` and `set`, and what they mean for a service.
namespace aik::cli {

struct ServiceKeyOptions {
    bool fromStdin = false;
    std::optional<std::string> variable;
    std::optional<std::string> file;

    void declare(CLI::App& command, bool isRequired);
    std::optional<KeyInput> read() const;
    KeyInput readRequired() const;
};

/// What the service is, and where.
struct SourceOptions {
    std::optional<std::string> folder;
    std::optional<std::string> docsSite;
    std::optional<std::string> openApi;
    std::optional<std::string> mcp;
    std::optional<std::string> preset;
    bool isManual = false;
    std::optional<std::string> spec;
    std::optional<std::string> baseUrl;
    std::optional<OpenApiMode> mode;
    std::vector<std::string> tags;
    bool takesAllTags = false;

    void declare(CLI::App& command, bool isNew);
    /// The file or URL of an OpenAPI document, if one was given.
    QString document() const;
    /// An empty source of the kind that was asked for.
    Source kind() const;
    /// Throws WrongCall for an option that does not suit the source.
    void applyTo(Source& source) const;
};

/// How a service is reached, and what may pass.
struct LimitOptions {
    std::vector<std::string> blocked;
    std::vector<std::string> unblocked;
    std::optional<std::string> keyPattern;
    std::optional<std::string> caFile;
    std::optional<std::string> timeout;
    std::optional<std::size_t> resultKibibytes;

    void declare(CLI::App& command, bool isNew);
    void applyTo(ServiceDefinition& definition) const;
};

/// The operator's word on what reads and what writes.
struct VerdictOptions {
    std::vector<std::string> asTyped;
    /// By tool or route. None withdraws a verdict.
    std::map<std::string, std::optional<Effect>> resolved;

    void declare(CLI::App& command);
    /// Checks each tool's name, and spells each route as the service does. `api` may be null.
    void resolve(Session& session, const std::string& service, const ApiDocument* api);
    void applyTo(ServiceRules& rules) const;
};

} // namespace aik::cli
