#pragma once

#include "doctor/Diagnosis.h"
#include "store/Workspace.h"

namespace aik {

/// Follows the whole chain for one service or, with an empty name, for all at once. It changes nothing, never
/// asks for a password, and answers within 15 seconds. It reads files, so keep it off the window's and the
/// gateway's threads. Fails with `service_unknown`; anything else that is wrong is a check.
void diagnose(Workspace& workspace, const std::string& service, const Callback<Diagnosis>& done);

} // namespace aik
