#pragma once

#include "doctor/ProbeLedger.h"
#include "doctor/ProbeOutcome.h"
#include "net/Upstream.h"
#include "services/Service.h"

#include <QElapsedTimer>

namespace aik {

/// Checks one service with one of its keys, from the keychain to the list of tools. It has a connection of
/// its own, so that each link is really passed. It never asks for a password, and deletes itself when it is
/// done.
class ServiceExam : public QObject {
    Q_OBJECT

public:
    ServiceExam(Workspace& workspace, SettingsPtr settings, const ServiceConfig& config,
                std::string keyLabel);

    void start(std::function<void(std::vector<Check>)> done);

private:
    void fetchKey();
    void takeKey(const Result<Secret>& secret);
    void probe();
    void takeProbe(const Result<Text>& result);
    void connectOnly();
    void listTools();
    void takeCatalog(const CatalogPtr& catalog);
    void noteTraffic();
    void giveUp();
    void finish();
    std::chrono::microseconds lap();
    bool isRemote() const { return !addressOf(m_config.definition.source).isEmpty(); }

    Workspace& m_workspace;
    SettingsPtr m_settings;
    const ServiceConfig& m_config;
    std::string m_keyLabel;
    const ServiceKey* m_stored = nullptr; ///< Null for a service without keys.
    std::function<void(std::vector<Check>)> m_done;
    std::vector<Check> m_checks;

    ProbeLedger m_ledger;
    std::optional<ServiceHealth> m_traffic;
    ServiceHealth m_observed;
    std::optional<PinnedKey> m_key;
    ProbeOutcome m_outcome;
    Stage m_waitingAt = Stage::Keychain;
    QElapsedTimer m_clock;
    HttpClient m_http;
    std::unique_ptr<Service> m_service;
    std::unique_ptr<Upstream> m_upstream;
};

} // namespace aik
