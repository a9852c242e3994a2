#pragma once

#include "doctor/Diagnosis.h"
#include "store/Workspace.h"

namespace aik {

/// Versions, checks and recent errors for a bug report, in English. It holds no key and no call's arguments,
/// and the home folder is written as `~`. `workspace` is null where it would not open.
std::string reportOf(const Diagnosis& diagnosis, Workspace* workspace);

} // namespace aik
