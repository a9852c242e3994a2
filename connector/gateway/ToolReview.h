#pragma once

#include "gateway/Policy.h"
#include "store/Workspace.h"

namespace aik {

/// How a relayed server's tools differ from those that the operator has seen. The first list counts as seen.
struct ToolReview {
    struct Change {
        std::string tool;
        std::string before; ///< The definition last accepted, as indented JSON; empty for a new tool.
        std::string after;
    };

    std::vector<Change> changes;
    /// Tools that were writes and now claim to read. They stay writes until the operator accepts the change.
    ToolNameSet heldAsWrites;
};

/// Compares, and remembers which tools have been writes.
Result<ToolReview> reviewTools(SettingsStore& settings, const std::string& service, const Catalog& catalog);

/// Accepts these tools as `catalog`, the one that the operator was shown, defines them.
Result<> acceptToolChanges(Workspace& workspace, const std::string& service, const Catalog& catalog,
                           const std::vector<std::string>& tools);

} // namespace aik
