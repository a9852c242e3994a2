#pragma once

#include "server/Connector.h"
#include "store/Worker.h"

#include <QTimer>

namespace aik::ui {

struct ServerState {
    enum class Phase {
        Starting,
        Serving,
        Elsewhere, ///< Another program serves this profile.
        Idle,      ///< That program has ended, and nobody has asked us to serve.
        Failed,
    };

    Phase phase = Phase::Starting;
    InstanceStatus instance; ///< Ours, or the other program's.
    std::optional<Error> problem;
};

/// Runs the gateway and its server on a thread of their own.
class ServerControl : public QObject {
    Q_OBJECT

public:
    /// Tries to serve at once. `main` must outlive it.
    explicit ServerControl(const Workspace& main);
    ~ServerControl() override;

    const ServerState& state() const { return m_state; }

    void start();
    /// Asks the program that serves this profile to stop, then starts.
    void takeOver();
    /// Lets writes that are under way end.
    void stop(const std::function<void()>& stopped);

    /// Runs `job` on the gateway's thread, which it must not block. The gateway works in every phase.
    template <typename T>
    void withGateway(const QObject* context, std::function<void(Gateway&, Callback<T>)> job, Callback<T> done)
    {
        m_worker.run<T>(
            context,
            [this, job = std::move(job)](Workspace& workspace, Callback<T> finished) {
                job(connector(workspace).gateway(), std::move(finished));
            },
            std::move(done));
    }

    /// A service's tools, unfiltered, as its first service key sees them.
    void offer(const ServiceConfig& service, const QObject* context, Callback<Offer> done);
    void probe(const std::string& service, const std::string& serviceKey, const QObject* context,
               Callback<Text> done);
    void answer(quint64 approval, Decision decision);

signals:
    void stateChanged();
    /// By `aik stop`.
    void stopRequested();
    void approvalAsked(const aik::ApprovalRequest& request);
    void approvalSettled(quint64 id);

private:
    /// On the gateway's thread.
    Connector& connector(Workspace& workspace);
    void lookElsewhere();
    void setState(const ServerState& state);

    Profile m_profile;
    ServerState m_state;
    QTimer m_elsewhereWatch;
    std::unique_ptr<Connector> m_connector;
    Worker m_worker;
};

} // namespace aik::ui
