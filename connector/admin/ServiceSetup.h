#pragma once

#include "admin/ServiceDocuments.h"

/// Adding and changing a service of any kind in one step, with its document if it has one. Each gives the
/// notices that the user should read.
namespace aik {

/// The source names its document as typed. Unless `modeIsChosen`, a REST API's mode follows its size.
void setUpService(Workspace& workspace, const ServiceRequest& request, bool modeIsChosen,
                  const Callback<std::vector<Text>>& done);

/// Gives the service of that name this definition. A document is fetched only where its location has changed.
void redefineService(Workspace& workspace, const ServiceDefinition& wanted,
                     const Callback<std::vector<Text>>& done);

/// Has the service built anew, so that it forgets what it has cached, and loads its document again.
void reloadService(Workspace& workspace, const std::string& name, const Callback<std::vector<Text>>& done);

} // namespace aik
