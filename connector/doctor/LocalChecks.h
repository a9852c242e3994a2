#pragma once

#include "doctor/Check.h"
#include "store/Workspace.h"

namespace aik {

/// The links on this side of the keychain: configs, launcher, port, access keys and audit. No access key is
/// sent anywhere, so that a check is never taken for the AI app calling in.
std::vector<Check> localChecks(Workspace& workspace, const Settings& settings,
                               const std::vector<const ServiceConfig*>& services);

} // namespace aik
