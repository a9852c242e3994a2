#include "ui/Desktop.h"

#include "base/Version.h"
#include "ui/dialogs/ApprovalCard.h"
#include "ui/theme/Theme.h"

#include <QApplication>

namespace aik::ui {

Desktop::Desktop(QString profileFolder)
    : m_profileFolder(std::move(profileFolder))
{
}

Desktop::~Desktop() = default;

bool Desktop::start(Start how)
{
    const Result<> opened = open();
    if (!opened && opened.error().code == "already_running") {
        const auto command = how == Start::WithWindow ? Instance::Command::Show : Instance::Command::Status;
        const auto raised = attempt([&] {
            Instance::ask(Profile::open(m_profileFolder).orThrow(), command, Instance::Role::Window)
                .orThrow();
        });
        if (raised)
            return false;
        showProblem(raised.error());
    } else if (!opened) {
        showProblem(opened.error());
    } else if (how == Start::WithWindow) {
        m_window->show();
    }
    return true;
}

Result<> Desktop::open()
{
    return attempt([this] {
        const Profile profile = Profile::open(m_profileFolder).orThrow();
        if (!m_instance) {
            m_instance = Instance::claim(profile, Instance::Role::Window, [] {
                             return InstanceStatus{.processId = QCoreApplication::applicationPid(),
                                                   .isDesktop = true,
                                                   .version = productVersion};
                         }).orThrow();
            connect(m_instance.get(), &Instance::stopRequested, this, &Desktop::quit, Qt::QueuedConnection);
            connect(m_instance.get(), &Instance::showRequested, this,
                    [this] { m_window ? m_window->bringForward() : m_problem->raise(); });
        }
        m_workspace = Workspace::open(profile, Via::Desktop).orThrow();
        m_backend = std::make_unique<Backend>(*m_workspace, m_workspace->settings().current().orThrow());
        applyTheme(m_backend->settings().preferences.theme);
        m_translations.apply(m_backend->settings().preferences.language);
        makeWindow();
        // Finding the tray takes round trips that the first paint need not wait for.
        QTimer::singleShot(0, this, &Desktop::makeTray);

        connect(m_backend.get(), &Backend::settingsChanged, this, &Desktop::followPreferences,
                Qt::QueuedConnection);
        connect(&m_backend->server(), &ServerControl::approvalSettled, this, [this](quint64 id) {
            m_waitingApprovals.erase(id);
            followPreferences();
        });
        connect(new Alarms(*m_backend, this), &Alarms::raised, this,
                [this](const QString& title, const QString& text) {
                    if (!m_window->isActiveWindow())
                        m_notifier.notify(title, text);
                });
        connect(&m_backend->server(), &ServerControl::stopRequested, this, &Desktop::quit);
        connect(&m_backend->server(), &ServerControl::approvalAsked, this, &Desktop::callForApproval);
    });
}

void Desktop::makeWindow()
{
    m_window = std::make_unique<MainWindow>(*m_backend);
    connect(m_window.get(), &MainWindow::quitWanted, this, &Desktop::quit);
}

void Desktop::makeTray()
{
    m_tray = std::make_unique<Tray>(*m_backend);
    connect(m_tray.get(), &Tray::windowWanted, this, [this] { m_window->bringForward(); });
    connect(m_tray.get(), &Tray::quitWanted, this, &Desktop::quit);
    m_notifier.useTray(m_tray.get());
    m_tray->show();
}

void Desktop::followPreferences()
{
    const Preferences& preferences = m_backend->settings().preferences;
    applyTheme(preferences.theme);
    // Another language takes a new window, which would not know of the approvals that wait.
    if (!m_waitingApprovals.empty() || !m_translations.apply(preferences.language))
        return;
    m_window->rememberGeometry();
    const std::unique_ptr<MainWindow> old = std::move(m_window);
    makeWindow();
    if (old->isVisible()) {
        m_window->showSection(Section::Settings);
        m_window->show();
    }
    if (m_tray)
        m_tray->present();
}

void Desktop::showProblem(const Error& problem)
{
    if (!m_problem) {
        applyTheme(ThemeChoice::System);
        m_translations.apply(Language::System);
        m_problem = std::make_unique<StartupProblem>(m_profileFolder);
        connect(m_problem.get(), &StartupProblem::retryWanted, this, [this] {
            if (!start(Start::WithWindow))
                quit();
            else if (m_window)
                m_problem->hide();
        });
    }
    m_problem->notice()->present(problem);
    m_problem->show();
}

void Desktop::quit()
{
    if (std::exchange(m_isQuitting, true))
        return;
    m_backend ? m_backend->server().stop([this] { emit finished(); }) : emit finished();
}

void Desktop::callForApproval(const ApprovalRequest& request)
{
    m_waitingApprovals.insert(request.id);
    if (m_window->isActiveWindow())
        return;
    m_notifier.notify(tr("A change waits for your approval"), ApprovalCard::question(request));
    // Without the focus, so that what is being typed elsewhere cannot answer.
    if (m_window->isHidden()) {
        m_window->setAttribute(Qt::WA_ShowWithoutActivating);
        m_window->show();
        m_window->setAttribute(Qt::WA_ShowWithoutActivating, false);
    }
    QApplication::alert(m_window.get());
}

} // namespace aik::ui
