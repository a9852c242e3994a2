#pragma once

#include "services/docs/DocsService.h"
#include "services/docs/folder/PageSource.h"

#include <QThreadPool>

namespace aik {

class Library;

/// A Markdown folder, or the built-in manual. Nothing is read before the first call. Calls then take turns on
/// a thread of the service's own, and each first catches up with the folder: so no answer is from half an
/// index, and no other service waits for this one.
class FolderService : public DocsService {
public:
    /// For a ManualSource or a FolderSource.
    FolderService(const ServiceDefinition& definition, const ServiceContext& context);
    ~FolderService() override;

    void catalog(const Caller& caller, std::function<void(CatalogPtr)> done) override;
    void probe(const std::string& serviceKey, Callback<Text> done) override;

private:
    void runTool(DocsTool tool, const ExchangePtr& exchange, DocsCallback<std::string> done) override;
    void lookUp(DocsTool tool, const std::string& name, const ExchangePtr& exchange,
                DocsCallback<std::string> done) override;
    void readManifest(const ExchangePtr& exchange, DocsCallback<Manifest> done) override;
    void readFullText(const ExchangePtr& exchange, DocsCallback<std::string> done) override;

    void ask(DocsTool tool, const Json& arguments, DocsCallback<std::string> done);
    void listAuditEvents(const Json& arguments, const Caller& caller, DocsCallback<std::string> done);
    template <typename T>
    void consult(std::function<T(Library&)> question, Callback<T> done);
    template <typename T>
    Callback<T> answering(DocsCallback<T> done);

    std::string m_name;
    ServiceContext m_context;
    CatalogPtr m_catalog;
    std::unique_ptr<Library> m_library;
    QThreadPool m_worker; ///< After m_library, which it uses until it is destroyed.
};

} // namespace aik
