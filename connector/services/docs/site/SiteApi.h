#pragma once

#include "services/docs/Toolset.h"
#include "services/openapi/ApiDocument.h"

namespace aik {

struct SiteRoute {
    Operation operation;
    std::string basePath;
    bool isFromSpec = false;
};

/// Which request each tool makes of a docs site: the toolset's, unless the site's own OpenAPI document has an
/// operation of the tool's name. The document never chooses the host.
class SiteApi {
public:
    /// `spec` may be null.
    SiteApi(const QUrl& site, const ApiDocument* spec);

    const Catalog& catalog() const { return m_catalog; }
    /// Null for a tool that we compose.
    const SiteRoute* routeOfTool(DocsTool tool) const;
    /// For resources, prompts and batches, which any key may ask for: always a read.
    const SiteRoute& readingRoute(DocsTool tool) const;
    /// Where a `--block` pattern may start: at the host, at the site's root or at the API.
    std::set<std::string> basePaths() const;
    SiteRoute whoami() const;
    SiteRoute fullText() const;

private:
    void adopt(const Endpoint& endpoint, const QUrl& server, ToolsetEntry& entry);

    std::string m_rootPath;
    std::map<DocsTool, SiteRoute> m_builtIn;
    std::map<DocsTool, SiteRoute> m_fromSpec;
    Catalog m_catalog;
};

/// The arguments that ask a route for the one thing of that name, whatever the route calls it.
Json argumentsNaming(const SiteRoute& route, DocsTool tool, const std::string& name);

} // namespace aik
