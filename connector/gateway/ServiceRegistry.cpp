#include "gateway/ServiceRegistry.h"

#include "gateway/ServiceFactory.h"
#include "services/relay/TaskOwners.h"

#include <QPointer>

namespace aik {

ServiceRegistry::ServiceRegistry(Workspace& workspace, AuditWriter& audit)
    : m_workspace(workspace)
    , m_audit(audit)
{
}

ServiceRegistry::~ServiceRegistry()
{
    // Services use this object's members, so they go first, and now rather than later.
    qDeleteAll(findChildren<Service*>(Qt::FindDirectChildrenOnly));
}

Result<SettingsPtr> ServiceRegistry::refresh()
{
    Result<SettingsPtr> current = m_workspace.settings().current();
    if (!current || *current == m_settings)
        return current;
    m_settings = *current;
    std::erase_if(m_running, [this](const auto& entry) {
        const auto config = m_settings->service(entry.first);
        return !config || (*config)->definition != entry.second.definition;
    });
    std::erase_if(m_tasks, [this](const auto& entry) { return !m_settings->service(entry.first); });
    for (auto& [name, running] : m_running)
        running.reviewed.clear();
    m_workspace.serviceKeys().keepOnly(*m_settings);
    // Only a key that has been read can be masked in the audit. The keychain is left alone, as it may prompt.
    for (const ServiceConfig& service : m_settings->services) {
        for (const ServiceKey& key : service.keys) {
            if (key.location.kind != KeyLocation::Kind::Keychain)
                m_workspace.serviceKeys().fetch(key.location, [](const Result<Secret>&) {});
        }
    }
    emit settingsChanged();
    return current;
}

std::shared_ptr<Service> ServiceRegistry::serviceFor(const ServiceConfig& config)
{
    Running& running = m_running[config.name()];
    if (!running.service) {
        const auto& tasks = m_tasks.try_emplace(config.name(), std::make_shared<TaskLedger>()).first->second;
        running.definition = config.definition;
        running.service = build(
            config.definition,
            [this, name = config.name()](const std::string& label, Callback<std::optional<PinnedKey>> done) {
                fetchKey(name, label, std::move(done));
            },
            [this, name = config.name()](ServiceHealth health) {
                health.service = name;
                m_audit.noteHealth(std::move(health));
            },
            {}, tasks);
    }
    return running.service;
}

std::shared_ptr<Service> ServiceRegistry::trialService(const ServiceDefinition& definition, KeySource keys,
                                                       Documents documents)
{
    return build(
        definition, std::move(keys), [](const ServiceHealth&) {}, std::move(documents));
}

std::shared_ptr<Service> ServiceRegistry::build(const ServiceDefinition& definition, KeySource keys,
                                                std::function<void(ServiceHealth)> observe, Documents unsaved,
                                                std::shared_ptr<TaskLedger> tasks)
{
    Service* service = makeService(definition, {.workspace = m_workspace,
                                                .keys = std::move(keys),
                                                .observe = std::move(observe),
                                                .http = m_http,
                                                .unsaved = std::move(unsaved),
                                                .tasks = std::move(tasks)})
                           .release();
    service->setParent(this);
    // The last user may let go from inside one of the service's own functions.
    return {service, [alive = QPointer(service)](Service*) {
                if (alive)
                    alive->deleteLater();
            }};
}

void ServiceRegistry::fetchKey(const std::string& service, const std::string& label,
                               Callback<std::optional<PinnedKey>> done)
{
    const auto config = m_settings->service(service);
    if (!config)
        return done(config.error());
    if ((*config)->keys.empty())
        return done(std::optional<PinnedKey>());
    const auto key = (*config)->key(label);
    if (!key)
        return done(key.error());
    m_workspace.serviceKeys().fetch(
        (*key)->location, [done = std::move(done), origin = (*key)->origin](Result<Secret> secret) mutable {
            if (!secret)
                return done(secret.error());
            done(std::optional(PinnedKey{std::move(*secret), std::move(origin)}));
        });
}

Result<Offer> ServiceRegistry::offerOf(const ServiceConfig& config, const CatalogPtr& catalog)
{
    if (!std::holds_alternative<McpSource>(config.definition.source))
        return Offer{catalog, m_nothingToReview};
    std::vector<Offer>& reviewed = m_running[config.name()].reviewed;
    for (const Offer& offer : reviewed) {
        if (offer.catalog == catalog)
            return offer;
    }
    auto review = reviewTools(m_workspace.settings(), config.name(), *catalog);
    if (!review)
        return review.error();
    std::erase_if(reviewed, [](const Offer& offer) { return offer.catalog.use_count() == 1; });
    return reviewed.emplace_back(Offer{catalog, std::make_shared<ToolReview>(std::move(*review))});
}

} // namespace aik
