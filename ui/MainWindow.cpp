#include "ui/MainWindow.h"

#include "base/Version.h"
#include "ui/dialogs/ApprovalCard.h"
#include "ui/models/HealthWording.h"
#include "ui/pages/SettingsPage.h"
#include "ui/pages/activity/ActivityPage.h"
#include "ui/pages/connect/ConnectPage.h"
#include "ui/pages/health/HealthPage.h"
#include "ui/pages/keys/KeysPage.h"
#include "ui/pages/services/ServicesPage.h"
#include "ui/pages/tools/ToolsPage.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

MainWindow::MainWindow(Backend& backend)
    : m_backend(backend)
    , m_sidebar(new Sidebar)
    , m_sections(new QStackedWidget)
{
    setObjectName("mainWindow");
    setWindowTitle(productName);
    QVBoxLayout* approval = column({new ApprovalCard(backend.server())});
    approval->setContentsMargins(metrics::pageMargin, 16, metrics::pageMargin, 0);
    auto* work = column({approval, {m_sections, 1}}, 0);
    // The page gives way to an approval, in a window of any size.
    m_sections->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(row({m_sidebar, {work, 1}}, 0));
    setMinimumSize(800, 560);
    resize(1080, 720);
    connect(m_sidebar, &Sidebar::chosen, this, [this](Section section) { showSection(section); });
    connect(&backend, &Backend::settingsChanged, this, &MainWindow::showServer);
    connect(&backend.server(), &ServerControl::stateChanged, this, &MainWindow::showServer);
    showServer();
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
    }
    // Asking for the section that is on show means its first page.
    const bool wantsFirstPage = !subject.isEmpty() || m_sections->currentWidget() == pages;
    while (wantsFirstPage && pages->count() > 1)
        static_cast<Page*>(pages->widget(pages->count() - 1))->leave();
    m_sections->setCurrentWidget(pages);
    m_sidebar->setCurrent(section);
    if (!subject.isEmpty())
        static_cast<Page*>(pages->widget(0))->showSubject(subject);
}

void MainWindow::bringForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::showEvent(QShowEvent*)
{
    if (m_built.empty())
        showSection(Section::Health);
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
    m_sidebar->setServer(HealthWording::server(m_backend).status, HealthWording::address(m_backend));
}

} // namespace aik::ui
