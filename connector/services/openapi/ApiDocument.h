#pragma once

#include "net/Upstream.h"
#include "services/openapi/Operation.h"

#include <QUrl>

namespace aik {

/// The name under which the settings store keeps a service's OpenAPI document.
inline constexpr const char* openApiDocumentName = "openapi";

/// One operation of a document.
struct Endpoint {
    std::string id; ///< Its `operationId`; may be empty.
    Operation operation;
    /// Where it has a server of its own, on the API's origin: the path that stands in for the API's.
    std::optional<std::string> basePath;
    std::string summary;
    std::string description;
    std::vector<std::string> tags;
    std::vector<std::string> scopes;
    int cost = 1;
    bool isDeprecated = false;
    bool needsKey = true;
    /// An object schema with no `$ref`. Where the document's is cut short, it allows more, never less.
    Json inputSchema;
    std::string requestExample; ///< JSON, or empty.
    std::string responseExample;
    /// Empty where it can be called. Otherwise only the members that name it can be relied on.
    Text whyNotOffered;

    bool isOffered() const { return whyNotOffered.isEmpty(); }
};

struct ApiDocument {
    std::string title;
    std::string description;
    QUrl serverUrl; ///< May be relative to the document's own address, or empty.
    KeyStyle keyStyle;
    Text keyNotice; ///< What the user should know of how the key is sent; usually empty.
    std::vector<Endpoint> endpoints;
};

/// Reads OpenAPI 3.0, 3.1 or Swagger 2.0, in JSON or YAML. It fetches nothing, and takes long enough to
/// belong on the pool. An operation that cannot be used is kept, with the reason. `keyStyle` overrules the
/// document's.
Result<ApiDocument> importOpenApi(std::string_view text, const std::optional<KeyStyle>& keyStyle = {});

} // namespace aik
