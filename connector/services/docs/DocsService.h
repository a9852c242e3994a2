#pragma once

#include "services/Service.h"
#include "services/docs/DocsAnswer.h"
#include "services/docs/Toolset.h"

namespace aik {

/// The MCP side of a folder or docs site: the twelve tools, the `docs://` resources and the prompt.
class DocsService : public Service {
public:
    void normalise(const Tool& tool, Json& arguments) const override;
    void callTool(const Tool& tool, const ExchangePtr& exchange) override;
    RequestTerms termsOf(const Message& request) const override;
    void serve(const ExchangePtr& exchange) override;

protected:
    /// Gives the result as JSON text.
    virtual void runTool(DocsTool tool, const ExchangePtr& exchange, DocsCallback<std::string> done) = 0;
    /// Runs `getDoc` or `getGoalStatus` for one slug or id, as a step of another request.
    virtual void lookUp(DocsTool tool, const std::string& name, const ExchangePtr& exchange,
                        DocsCallback<std::string> done) = 0;
    virtual void readManifest(const ExchangePtr& exchange, DocsCallback<Manifest> done) = 0;
    /// Gives the page as `getDoc` does, but may answer from a cache.
    virtual void readPage(const std::string& slug, const ExchangePtr& exchange,
                          DocsCallback<std::string> done);
    virtual void readFullText(const ExchangePtr& exchange, DocsCallback<std::string> done) = 0;

    /// `getDocsBatch`, made of `getDoc`.
    void composeBatch(const ExchangePtr& exchange, DocsCallback<std::string> done);

private:
    void listResources(const ExchangePtr& exchange);
    void readResource(const ExchangePtr& exchange);
    void completeSlug(const ExchangePtr& exchange);
    void getPrompt(const ExchangePtr& exchange);
    void finishPrompt(const ExchangePtr& exchange, const std::string& goalStatus);
};

} // namespace aik
