#pragma once

#include "admin/DocumentLoader.h"
#include "admin/ServiceAdmin.h"
#include "services/openapi/ApiDocument.h"

/// Loading and refreshing the OpenAPI document of a REST API or docs site.
namespace aik {

/// Above this many operations, explore mode is the default.
inline constexpr std::size_t mostOperationsAsTools = 40;

/// Empty for a service that has no document.
QString documentLocationOf(const ServiceDefinition& definition);

/// For a service that is being added. Its key can go only to an address that the user has given.
DocumentRequest documentRequestFor(Workspace& workspace, const ServiceRequest& request,
                                   const QString& location);
/// For a stored service, with its first key.
DocumentRequest documentRequestFor(Workspace& workspace, const ServiceConfig& service,
                                   const QString& location);

struct OpenApiChoices {
    QUrl baseUrl;                    ///< Empty for the document's.
    std::optional<OpenApiMode> mode; ///< None to choose by the number of operations.
    std::vector<std::string> tags;
};

/// Gives the request its document: as the spec of a docs site, if that is its source, and otherwise as a
/// REST API. Fails with `base_url_missing` or `tag_unknown`.
Result<> useDocument(ServiceRequest& request, const LoadedDocument& document,
                     const OpenApiChoices& choices = {});

/// What to tell the user of a REST API as it now is: where calls go, how many operations are offered and
/// in which mode, and how many are set aside.
std::vector<Text> noticesFor(const ServiceDefinition& definition, const LoadedDocument& document);

/// Stores the document in place of the service's own, together with `edit`, and gives the notices.
Result<std::vector<Text>> replaceDocument(Workspace& workspace, const std::string& name,
                                          const LoadedDocument& document,
                                          const std::function<void(ServiceConfig&)>& edit = {});

/// Loads the service's document again, and gives the notices. If that fails the stored one stays. Keys stay
/// pinned, so a document that moves the API cannot move them.
void refreshService(Workspace& workspace, const std::string& name, const Callback<std::vector<Text>>& done);

/// A notice for each key that was entered for another origin than the service's.
std::vector<Text> noticesOfStrandedKeys(const ServiceConfig& service);

} // namespace aik
