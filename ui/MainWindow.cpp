#include "ui/MainWindow.h"

#include "base/Version.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

MainWindow::MainWindow(Backend& backend)
    : m_backend(backend)
    , m_sidebar(new Sidebar)
    , m_sections(new QStackedWidget)
{
    setObjectName("mainWindow");
    setWindowTitle(productName);
    setLayout(row({m_sidebar, {m_sections, 1}}, 0));
    setMinimumSize(800, 560);
    resize(1080, 720);
    connect(m_sidebar, &Sidebar::chosen, this, [this](Section section) { showSection(section); });
    connect(&backend, &Backend::settingsChanged, this, &MainWindow::showServer);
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
        return new Page("connectPage", tr("Connect"),
                        tr("Give an AI app its own key to one of your services."));
    default:
        return new Page("healthPage", tr("Health"), tr("Whether everything works, and what to do if not."));
    }
}

void MainWindow::showServer()
{
    m_sidebar->setServer({Tone::Neutral, tr("Not serving")},
                         toQString(endpointUrl(m_backend.settings().preferences.port)));
}

} // namespace aik::ui
