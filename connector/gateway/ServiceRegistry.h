#pragma once

#include "gateway/AuditWriter.h"
#include "gateway/ToolReview.h"
#include "net/HttpClient.h"
#include "services/Service.h"

namespace aik {

/// What a service offers at one moment.
struct Offer {
    CatalogPtr catalog;
    std::shared_ptr<const ToolReview> review;
};

/// The running services, kept in step with the settings.
class ServiceRegistry : public QObject {
    Q_OBJECT

public:
    ServiceRegistry(Workspace& workspace, AuditWriter& audit);
    ~ServiceRegistry() override;

    /// The settings as they are now. Services whose definition has changed are let go; calls under way keep
    /// theirs until they end.
    Result<SettingsPtr> refresh();
    /// The settings at the last refresh.
    const SettingsPtr& settings() const { return m_settings; }

    HttpClient& http() { return m_http; }

    /// Builds it on first use.
    std::shared_ptr<Service> serviceFor(const ServiceConfig& config);
    /// One that the registry does not keep, for trying a key or a service before it is saved.
    std::shared_ptr<Service> trialService(const ServiceDefinition& definition, KeySource keys,
                                          Documents documents = {});

    /// Adds the review that only relayed servers need.
    Result<Offer> offerOf(const ServiceConfig& config, const CatalogPtr& catalog);

signals:
    void settingsChanged();

private:
    struct Running {
        ServiceDefinition definition;
        std::shared_ptr<Service> service;
        std::vector<Offer> reviewed;
    };

    std::shared_ptr<Service> build(const ServiceDefinition& definition, KeySource keys,
                                   std::function<void(ServiceHealth)> observe, Documents unsaved,
                                   std::shared_ptr<TaskLedger> tasks = {});
    void fetchKey(const std::string& service, const std::string& label,
                  Callback<std::optional<PinnedKey>> done);

    Workspace& m_workspace;
    AuditWriter& m_audit;
    HttpClient m_http;
    SettingsPtr m_settings;
    std::shared_ptr<const ToolReview> m_nothingToReview = std::make_shared<ToolReview>();
    std::map<std::string, Running> m_running;
    std::map<std::string, std::shared_ptr<TaskLedger>> m_tasks; ///< By service, until that is removed.
};

} // namespace aik
