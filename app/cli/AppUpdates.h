#pragma once

#include "clients/AppConnections.h"

namespace aik::cli {

/// Tells what became of each entry, and gives whether all were written.
bool tellOfUpdates(const std::vector<EntryUpdate>& updates);

/// Points every AI app at where the connector is now. Throws QuietExit where one could not be written.
void updateApps(Workspace& workspace);

/// Names the AI apps that point at where the connector was, and the command that updates them.
void offerToUpdateApps(Workspace& workspace);

} // namespace aik::cli
