#pragma once

#include "services/relay/Preset.h"
#include "services/relay/ToolRepair.h"

namespace aik {

/// What a remote server said of itself, in one AI app's era.
struct ServerDescription {
    RawObject greeting; ///< The result of `initialize` or `server/discover`.
    RawObject toolList; ///< The result of `tools/list`, with every page.
};

/// A Tool's place at the remote server.
struct UpstreamTool {
    std::string name;
    ArgumentNames arguments;
    Json schemaWithHeaders; ///< The input schema as we show it, if it marks arguments as headers.
};

/// A remote server's tools as we offer them: repaired, named so that AI apps accept them, and judged.
struct RelayCatalog : Catalog {
    std::map<std::string, UpstreamTool> upstreamTools; ///< By the name that we show.
};

struct CatalogTerms {
    std::string service;
    const Preset* preset = nullptr;
    bool isForModernApp = false;
    bool isBridged = false;
};

RelayCatalog buildCatalog(const ServerDescription& description, const CatalogTerms& terms);

/// The server's capabilities with `tools`, which we always answer.
Json relayedCapabilities(const RawObject& greeting);

} // namespace aik
