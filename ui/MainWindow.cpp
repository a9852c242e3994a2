#include "ui/MainWindow.h"

#include "base/Version.h"
#include "ui/dialogs/ApprovalCard.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/guide/Guide.h"
#include "ui/guide/GuideStep.h"
#include "ui/models/HealthWording.h"
#include "ui/pages/SettingsPage.h"
#include "ui/pages/activity/ActivityPage.h"
#include "ui/pages/connect/ConnectPage.h"
#include "ui/pages/health/HealthPage.h"
#include "ui/pages/keys/KeysPage.h"
#include "ui/pages/services/ServicesPage.h"
#include "ui/pages/tools/ToolsPage.h"
#include "ui/shell/ManualWindow.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TabOrder.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QShortcut>
#include <QSystemTrayIcon>

namespace aik::ui {
namespace {

/// Asks for no room, so that the page gives way to an approval in a window of any size.
class YieldingStack : public QStackedWidget {
public:
    YieldingStack() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); }
    bool hasHeightForWidth() const override { return false; }
};

} // namespace

MainWindow::MainWindow(Backend& backend)
    : m_backend(backend)
    , m_sidebar(new Sidebar)
    , m_sections(new YieldingStack)
{
    setObjectName("mainWindow");
    setWindowTitle(productName);
    QVBoxLayout* approval = column({new ApprovalCard(backend.server())});
    approval->setContentsMargins(metrics::pageMargin, 16, metrics::pageMargin, 0);
    auto* work = column({approval, {m_sections, 1}}, 0);
    setLayout(row({m_sidebar, {work, 1}}, 0));
    setMinimumSize(800, 560);
    resize(1080, 720);
    restoreGeometry(WindowState(backend.profile()).geometry());
    setAcceptDrops(true);
    new QShortcut(QKeySequence(Qt::Key_F1), this, [this] { ManualWindow::openFor(this); });
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, [this] { emit quitWanted(); });
    connect(m_sidebar, &Sidebar::chosen, this, [this](Section section) { showSection(section); });
    connect(&backend, &Backend::settingsChanged, this, &MainWindow::showServer);
    connect(&backend.server(), &ServerControl::stateChanged, this, &MainWindow::showServer);
    showServer();
}

MainWindow::~MainWindow()
{
    rememberGeometry();
    for (const auto& [section, pages] : m_built)
        pages->disconnect(this);
}

void MainWindow::showSection(Section section, const QString& subject)
{
    QStackedWidget*& pages = m_built[section];
    if (!pages) {
        Page* page = makePage(section);
        connect(page, &Page::sectionWanted, this, &MainWindow::showSection);
        pages = new QStackedWidget;
        pages->addWidget(page);
        m_sections->addWidget(pages);
        connect(pages, &QStackedWidget::currentChanged, this, &MainWindow::showServer);
    }
    // Asking for the section that is on show means its first page.
    const bool wantsFirstPage = !subject.isEmpty() || m_sections->currentWidget() == pages;
    while (wantsFirstPage && pages->count() > 1)
        static_cast<Page*>(pages->widget(pages->count() - 1))->leave();
    m_sections->setCurrentWidget(pages);
    m_sidebar->setCurrent(section);
    showServer();
    if (!subject.isEmpty())
        firstPageOf(section).showSubject(subject);
}

void MainWindow::bringForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderTabsAsLaidOut(this);
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::showEvent(QShowEvent*)
{
    if (!m_built.empty())
        return;
    showSection(Section::Health);
    if (Guide::isDue(m_backend))
        Guide::begin(m_backend, firstPageOf(Section::Health));
}

void MainWindow::rememberGeometry() const
{
    if (!m_built.empty())
        WindowState(m_backend.profile()).setGeometry(saveGeometry());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    rememberGeometry();
    if (QSystemTrayIcon::isSystemTrayAvailable() || qApp->isSavingSession())
        return;
    event->ignore();
    const auto obey = [this](CloseChoice choice, bool isForGood) {
        if (isForGood)
            WindowState(m_backend.profile()).setCloseChoice(choice);
        choice == CloseChoice::Quit ? emit quitWanted() : showMinimized();
    };
    // A window that does not serve has nothing to keep running.
    const bool serves = m_backend.serverState().phase == ServerState::Phase::Serving;
    const CloseChoice choice = serves ? WindowState(m_backend.profile()).closeChoice() : CloseChoice::Quit;
    choice == CloseChoice::Ask ? Dialogs::askHowToClose(this, obey) : obey(choice, false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    // Never as a move, after which a file manager would delete what was dropped.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(urls.size() == 1 && urls.first().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    showSection(Section::Health);
    showSection(Section::Health); // Now that it is on show, this leaves a guide that was open there.
    Guide::begin(m_backend, firstPageOf(Section::Health), event->mimeData()->urls().value(0).toLocalFile());
}

Page& MainWindow::firstPageOf(Section section)
{
    return *static_cast<Page*>(m_built.at(section)->widget(0));
}

Page* MainWindow::makePage(Section section)
{
    switch (section) {
    case Section::Connect:
        return new ConnectPage(m_backend);
    case Section::Services:
        return new ServicesPage(m_backend);
    case Section::Keys:
        return new KeysPage(m_backend);
    case Section::Tools:
        return new ToolsPage(m_backend);
    case Section::Activity:
        return new ActivityPage(m_backend);
    case Section::Settings:
        return new SettingsPage(m_backend);
    case Section::Health:
        break;
    }
    return new HealthPage(m_backend);
}

void MainWindow::showServer()
{
    // A newcomer has no use for the address.
    const auto* pages = static_cast<QStackedWidget*>(m_sections->currentWidget());
    const bool isGuiding = pages && qobject_cast<GuideStep*>(pages->currentWidget());
    m_sidebar->setServer(HealthWording::server(m_backend).status,
                         isGuiding ? QString() : HealthWording::address(m_backend));
}

} // namespace aik::ui
