#pragma once

#include "services/ApiPath.h"
#include "services/docs/DocsService.h"
#include "services/docs/site/SiteApi.h"
#include "services/docs/site/SiteCache.h"

namespace aik {

/// A docs site with the Globus API. Every tool call reaches the site, which audits and meters it: only
/// resources are cached, and nothing is retried.
class SiteService : public DocsService {
public:
    /// For a DocsSiteSource. Its spec is the service's document openApiDocumentName in the settings.
    SiteService(const ServiceDefinition& definition, const ServiceContext& context);

    void catalog(const Caller& caller, std::function<void(CatalogPtr)> done) override;
    Result<Intent> intentOf(const Tool& tool, const Json& arguments) const override;
    void probe(const std::string& serviceKey, Callback<Text> done) override;

private:
    struct KeyCache {
        Secret key;
        std::shared_ptr<SiteCache> cache;
    };

    void runTool(DocsTool tool, const ExchangePtr& exchange, DocsCallback<std::string> done) override;
    void lookUp(DocsTool tool, const std::string& name, const ExchangePtr& exchange,
                DocsCallback<std::string> done) override;
    void readManifest(const ExchangePtr& exchange, DocsCallback<Manifest> done) override;
    void readPage(const std::string& slug, const ExchangePtr& exchange,
                  DocsCallback<std::string> done) override;
    void readFullText(const ExchangePtr& exchange, DocsCallback<std::string> done) override;

    void withApi(std::function<void()> next);
    void loadApi();
    void probeManifest(const std::string& serviceKey, Callback<Text> done);
    /// Gives the cache of the key that the label stands for now.
    void withCache(const std::string& serviceKey, std::function<void(std::shared_ptr<SiteCache>)> next);
    Result<> checkNotBlocked(std::string_view target) const;
    CallHandle send(const SiteRoute& route, const Json& arguments, const std::string& serviceKey,
                    DocsCallback<std::string> done);
    void sendFor(const ExchangePtr& exchange, const SiteRoute& route, const Json& arguments,
                 DocsCallback<std::string> done);

    std::string m_name;
    DocsSiteSource m_source;
    ServiceContext m_context;
    PathBlocker m_blocker;
    std::shared_ptr<const SiteApi> m_api;
    CatalogPtr m_catalog;
    std::vector<std::function<void()>> m_waitingForApi;
    std::map<std::string, KeyCache> m_caches; ///< By the key's label.
    bool m_mayHaveWhoami = true;
    Upstream m_upstream;
};

} // namespace aik
