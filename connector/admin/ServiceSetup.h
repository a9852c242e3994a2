#pragma once

#include "admin/ServiceDocuments.h"

/// Adding and changing a service of any kind in one step, with its document if it has one. Each gives the
/// notices that the user should read.
namespace aik {

/// The source names its document as typed. Unless `modeIsChosen`, a REST API's mode follows its size.
void setUpService(Workspace& workspace, const ServiceRequest& request, bool modeIsChosen,
                  const Callback<std::vector<Text>>& done);

/// A change of a service that has been checked and is not stored yet.
struct Redefinition {
    ServiceDefinition before;
    ServiceDefinition wanted;
    LoadedDocument document; ///< The one that goes with `wanted`; its `api` is null where there is none.
    bool isDocumentNew = false;
};

/// The document is fetched where its location has changed or `refetches` says so.
void prepareRedefinition(Workspace& workspace, const ServiceDefinition& wanted, bool refetches,
                         const Callback<Redefinition>& done);

/// Stores it in one step with `editRules`, which may be empty.
Result<std::vector<Text>> storeRedefinition(Workspace& workspace, const Redefinition& change,
                                            const std::function<void(ServiceRules&)>& editRules = {});

/// Both steps: gives the service of that name this definition.
void redefineService(Workspace& workspace, const ServiceDefinition& wanted,
                     const Callback<std::vector<Text>>& done);

/// Has the service built anew, so that it forgets what it has cached, and loads its document again.
void reloadService(Workspace& workspace, const std::string& name, const Callback<std::vector<Text>>& done);

} // namespace aik
