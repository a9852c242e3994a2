#pragma once

#include "clients/AppConnections.h"
#include "doctor/Check.h"

/// The remedies that change something.
namespace aik {

/// Of the check's app and service.
void repairEntry(Workspace& workspace, const Check& check, const Callback<>& done);

/// Sets the port to a free one, and points every AI app at it.
Result<> moveToFreePort(Workspace& workspace);

/// Reads one of the service's keys, which makes the system ask for the keychain's password.
void unlockKeychain(Workspace& workspace, const std::string& service, const Callback<>& done);

/// Lifts the pause on everything where there is one, and else the service's own.
Result<> resumeService(Workspace& workspace, const std::string& service);

} // namespace aik
