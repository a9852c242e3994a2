#pragma once

#include "clients/AppStatus.h"

/// The two edits that we make to an AI app's config, with what we must remember of them and their audit rows.
/// Both throw Failure, and give the path of the backup, if one was made.
namespace aik {

/// Also drops a BOM.
QString putEntry(Workspace& workspace, const AiApp& app, const ConfigFile& file, const std::string& name,
                 const Json& entry, const Grant& grant);

/// Gives the file the bytes that it had before our first entry, unless someone has changed it since.
QString takeEntry(Workspace& workspace, const AiApp& app, const ConfigFile& file, const AppLink& link);

} // namespace aik
