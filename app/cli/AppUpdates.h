#pragma once

#include "clients/AppConnections.h"

namespace aik::cli {

/// Tells what became of each entry, and gives whether all were written.
bool tellOfUpdates(const std::vector<EntryUpdate>& updates);

/// Points every AI app at where the connector is now. Throws QuietExit where one could not be written.
void updateApps(Workspace& workspace, bool asJson = false);

/// Names the AI apps that point at where the connector was, and the command that updates them.
void offerToUpdateApps(Workspace& workspace);

/// Names the AI apps that still have an entry for a removed service, and the command that takes it out.
void offerToDisconnectApps(Workspace& workspace, const std::string& service);

/// What --json gives for an entry that was written.
Json connectionJson(const Connection& connection);

} // namespace aik::cli
