#pragma once

#include "ui/MainWindow.h"
#include "ui/dialogs/StartupProblem.h"
#include "ui/shell/Alarms.h"
#include "ui/shell/Notifier.h"
#include "ui/shell/Translations.h"
#include "ui/shell/Tray.h"

namespace aik::ui {

/// The desktop app of one profile: its stores, server and window.
class Desktop : public QObject {
    Q_OBJECT

public:
    enum class Start { WithWindow, InBackground };

    explicit Desktop(QString profileFolder);
    ~Desktop() override;

    /// False where this profile has a window already. That one is then brought forward, unless `how` is
    /// InBackground. A profile that cannot be opened gets a window that says why.
    bool start(Start how);
    /// Stops serving, then emits finished().
    void quit();

    /// Both are null while the profile cannot be opened.
    Backend* backend() const { return m_backend.get(); }
    MainWindow* window() const { return m_window.get(); }
    /// Null until the event loop has run.
    Tray* tray() const { return m_tray.get(); }

signals:
    void finished();

private:
    Result<> open();
    void makeWindow();
    void makeTray();
    void followPreferences();
    void showProblem(const Error& problem);
    void callForApproval(const ApprovalRequest& request);

    QString m_profileFolder;
    Translations m_translations;
    std::unique_ptr<Instance> m_instance;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Backend> m_backend;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<StartupProblem> m_problem;
    std::unique_ptr<Tray> m_tray;
    Notifier m_notifier;
    std::set<quint64> m_waitingApprovals;
    bool m_isQuitting = false;
};

} // namespace aik::ui
