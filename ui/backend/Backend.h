#pragma once

#include "admin/KeyAdmin.h"
#include "ui/backend/ServerControl.h"

#include <QTimer>

namespace aik::ui {

/// What the window knows of the profile, and its only way to act on it. All work runs on other threads;
/// callbacks run on the window's, unless their `context` is gone. Jobs must own what they use.
class Backend : public QObject {
    Q_OBJECT

public:
    /// `main` must outlive it.
    Backend(Workspace& main, SettingsPtr settings);
    ~Backend() override;

    const Profile& profile() const { return m_main.profile(); }
    Keychain& keychain() { return m_main.keychain(); }

    ServerControl& server() { return m_server; }
    const ServerState& serverState() const { return m_server.state(); }

    /// As last seen. Changes by any program show within half a second.
    const Settings& settings() const { return *m_settings; }
    /// Null where there is none.
    const ServiceConfig* service(std::string_view name) const;
    const std::vector<KeyReport>& keys() const { return m_traffic.keys; }
    /// Null for a key that was never used.
    const GrantUsage* usageOf(const Grant& grant) const;
    const std::vector<ServiceHealth>& health() const { return m_traffic.health; }
    /// Why the settings or the audit cannot be read just now.
    const std::optional<Error>& settingsProblem() const { return m_settingsProblem; }
    const std::optional<Error>& auditProblem() const { return m_traffic.problem; }

    /// For the admin API. By the time `done` runs, settings() shows what the job changed.
    template <typename T>
    void run(const QObject* context, Worker::Job<T> job, Callback<T> done)
    {
        m_admin.run<T>(
            context,
            [this, job = std::move(job)](Workspace& workspace, Callback<T> finished) {
                job(workspace, [this, &workspace, finished](Result<T> result) {
                    look(workspace);
                    finished(std::move(result));
                });
            },
            std::move(done));
    }

    /// The same, for a job that has its result at once.
    template <typename T = void>
    void change(const QObject* context, std::function<Result<T>(Workspace&)> job, Callback<T> done)
    {
        run<T>(context, asJob(std::move(job)), std::move(done));
    }

    /// For reading the audit, which may take long and must not hold up a change.
    template <typename T>
    void query(const QObject* context, std::function<Result<T>(Workspace&)> job, Callback<T> done)
    {
        m_reader.run<T>(context, asJob(std::move(job)), std::move(done));
    }

    /// setConfig(), with its error shown by `done`.
    void configure(const std::string& name, const std::string& value, const QObject* context,
                   Callback<> done);

signals:
    void settingsChanged();
    /// Audit rows, keys() or health(). It follows each settingsChanged(), and comes at most a few times a
    /// second however busy the server is.
    void trafficChanged();

private:
    struct Traffic {
        std::vector<KeyReport> keys;
        std::vector<ServiceHealth> health;
        std::optional<Error> problem;
    };

    template <typename T>
    static Worker::Job<T> asJob(std::function<Result<T>(Workspace&)> work)
    {
        return [work = std::move(work)](Workspace& workspace, const Callback<T>& finished) {
            finished(work(workspace));
        };
    }

    /// On the admin thread: tells the window what has changed since the last look.
    void look(Workspace& workspace, bool wroteAudit = true);
    void take(const SettingsPtr& settings);

    Workspace& m_main;
    SettingsPtr m_settings;
    std::optional<Error> m_settingsProblem;
    Traffic m_traffic;
    QTimer m_watch;

    SettingsPtr m_seenSettings;          ///< On the admin thread.
    std::int64_t m_seenAuditVersion = 0; ///< On the admin thread.
    Timestamp m_lastReport;              ///< On the admin thread.
    ServerControl m_server;
    Worker m_admin;
    Worker m_reader;
};

} // namespace aik::ui
