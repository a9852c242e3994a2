#pragma once

#include "services/Service.h"
#include "services/relay/RelayHealth.h"
#include "services/relay/RelayedApp.h"
#include "services/relay/RouteJudge.h"

namespace aik {

/// A remote MCP server. Each AI app gets a conversation of its own with it, in its own era where possible.
class RelayService : public Service, private SessionHost {
    Q_OBJECT

public:
    RelayService(ServiceDefinition definition, ServiceContext context);

    void catalog(const Caller& caller, std::function<void(CatalogPtr)> done) override;
    Result<Intent> intentOf(const Tool& tool, const Json& arguments) const override;
    void normalise(const Tool& tool, Json& arguments) const override;
    void callTool(const Tool& tool, const ExchangePtr& exchange) override;
    void probe(const std::string& serviceKey, Callback<Text> done) override;
    RequestTerms termsOf(const Message& request) const override;
    void serve(const ExchangePtr& exchange) override;
    SessionHost* sessionHost() override { return this; }

private:
    /// The server as one service key reaches it.
    struct Keyed {
        RemoteServer server;
        LastKnown lastKnown;
        TaskOwners& tasks;
    };
    struct AppKey {
        std::string grantId;
        std::string serviceKey;
        bool isModern = false;
        std::string sessionId;

        static AppKey of(const Caller& caller);
        auto operator<=>(const AppKey&) const = default; // NOLINT(modernize-use-nullptr): generated code
    };
    using AppPtr = std::shared_ptr<RelayedApp>;

    void greet(const ExchangePtr& exchange) override;
    void expect(const Caller& caller, const Message& request) override;
    bool hasSession(const Caller& caller) override;
    void endSession(const Caller& caller) override;
    void tell(const Caller& caller, const Message& message) override;
    void announceTools(const std::string& grantId) override;
    std::function<void()> listen(const Caller& caller, Listener listener) override;

    Keyed& keyed(const std::string& label);
    AppPtr newApp(const Caller& caller, Revision revision, RawObject introduction);
    AppPtr appOf(const Caller& caller);
    Reply greeting(const Caller& caller, const AppPtr& app, Revision revision);
    void makeRoomForSession(const std::string& grantId);

    ServiceDefinition m_definition;
    SettingsStore& m_settings;
    const Preset* m_preset; ///< May be null.
    std::optional<RouteJudge> m_routes;
    std::shared_ptr<TaskLedger> m_tasks;
    RelayHealth m_health;
    Upstream m_upstream;
    std::map<std::string, std::unique_ptr<Keyed>> m_keyed;
    std::map<AppKey, AppPtr> m_apps;
};

} // namespace aik
