#pragma once

#include "admin/ServiceKeyAdmin.h"

/// What the operator can do with services.
namespace aik {

struct ServiceRequest {
    ServiceDefinition definition;
    std::optional<KeyInput> key;
    Documents documents;
};

/// Whether it is a kind of service in which paths can be blocked.
bool hasPaths(const Source& source);

/// An http or https address without a user name or password. Fails with `address_invalid`.
Result<QUrl> parseAddress(std::string_view text);

/// Saves a well-formed service without contacting it; Gateway::probe() tells whether it answers. An MCP
/// server at a provider's host gets that provider's preset, here and when its address changes.
void addService(Workspace& workspace, const ServiceRequest& request, const Callback<>& done);

/// `edit` may change the definition, but for its name, and the rules; it may throw Failure. Keys stay pinned
/// to the origin that they were entered for.
Result<> changeService(Workspace& workspace, const std::string& name,
                       const std::function<void(ServiceConfig&)>& edit, const Documents& documents = {});

/// Also revokes its access keys and deletes its service keys.
void removeService(Workspace& workspace, const std::string& name, const Callback<Leftovers>& done);

} // namespace aik
