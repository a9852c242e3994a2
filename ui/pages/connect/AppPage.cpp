#include "ui/pages/connect/AppPage.h"

#include "ui/dialogs/Confirm.h"
#include "ui/pages/connect/AppWording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QDir>

namespace aik::ui {

AppPage::AppPage(Backend& backend, const AiApp& app, std::string service)
    : Page("appPage", app.name().translated(),
           tr("Its own key to %1, which works only on this computer.").arg(toQString(service)))
    , m_backend(backend)
    , m_app(app)
    , m_service(std::move(service))
    , m_watcher(new AppWatcher(backend, this))
    , m_status(new StatusRow("appStatus", AppWording::iconName(app),
                             tr("%1 with %2").arg(app.name().translated(), toQString(m_service))))
    , m_fileNotice(new Notice("fileNotice"))
    , m_access(new AccessChoice)
    , m_changeCard(new Card(tr("What will change")))
    , m_file(new Label({}, TextStyle::Muted))
    , m_difference(new CodeBlock("difference", tr("What will change"), CodeBlock::Syntax::Diff))
    , m_examples(new ExamplesCard(app))
    , m_disconnect(button("disconnect", tr("Disconnect")))
    , m_connect(button("connect", tr("Connect"), ButtonKind::Primary))
{
    auto* state = new Card;
    state->add(m_status);
    m_changeCard->add(m_file->selectable());
    m_changeCard->add(m_difference);
    add(column({m_fileNotice, state, m_access, m_changeCard, m_examples}, 16));
    addToHeader(m_disconnect);
    addToHeader(m_connect);
    for (QWidget* later : std::initializer_list<QWidget*>{m_changeCard, m_disconnect, m_connect})
        later->hide();

    connect(m_watcher, &AppWatcher::looked, this, &AppPage::showStatus);
    connect(m_examples, &ExamplesCard::wanted, this, &AppPage::showExamples);
    connect(m_access, &AccessChoice::chosen, this, [this] {
        m_isAccessChosen = true;
        m_previewBasis.reset();
        m_watcher->look();
    });
    connect(m_connect, &QPushButton::clicked, this, [this] {
        if (m_change != EntryChange::Replaced)
            return connectApp(Takeover::Refuse);
        confirm(this, tr("Replace the entry “%1”?").arg(toQString(m_service)),
                tr("It is not one of ours. A backup of the file is kept beside it."), tr("Replace"),
                [this] { connectApp(Takeover::Replace); });
    });
    connect(m_disconnect, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Disconnect %1?").arg(m_app.name().translated()),
                tr("Its entry is removed, and its key stops working at once."), tr("Disconnect"),
                [this] { disconnectApp(); });
    });
}

ConnectRequest AppPage::request() const
{
    return {.app = &m_app, .service = m_service, .access = m_access->access()};
}

void AppPage::showStatus()
{
    const AppStatus& status = *std::ranges::find_if(
        m_watcher->apps(), [this](const AppStatus& each) { return &each.app() == &m_app; });
    const AppLink* link = status.linkTo(m_service);
    m_link = link ? std::optional(*link) : std::nullopt;
    AppWording::present(*m_status, status, link);
    if (link && !m_isAccessChosen)
        m_access->setAccess(link->grant.permissions.access);
    m_disconnect->setVisible(link != nullptr);
    // A preview parses the file anew, so it is made only when what it depends on may have changed.
    const Basis basis{status.config.file ? status.config.file->modified() : QDateTime::currentDateTimeUtc(),
                      link ? link->grant.hash + (link->problem ? link->problem->english() : "") : ""};
    if (!m_app.hasConfigFile())
        showChange(ConnectPreview());
    else if (std::exchange(m_previewBasis, basis) != basis)
        lookAtChange();
}

void AppPage::lookAtChange()
{
    m_backend.query<ConnectPreview>(
        this,
        [wanted = request()](Workspace& workspace) { return AppConnections(workspace).preview(wanted); },
        [this](const Result<ConnectPreview>& preview) { showChange(preview); });
}

void AppPage::showChange(const Result<ConnectPreview>& preview)
{
    m_change = m_fileNotice->accepts(preview) ? preview->change : EntryChange::None;
    const bool accessDiffers = m_link && m_link->grant.permissions.access != m_access->access();
    m_changeCard->setVisible(m_change != EntryChange::None);
    m_connect->setVisible(preview && (m_change != EntryChange::None || accessDiffers));
    relabel(m_connect, m_change == EntryChange::None       ? tr("Change access")
                       : m_change == EntryChange::Replaced ? tr("Replace…")
                       : m_link && m_link->canBeRepaired() ? tr("Repair")
                                                           : tr("Connect"));
    if (m_change == EntryChange::None)
        return;
    m_file->setText(tr("Only this entry in %1. The file is backed up first.")
                        .arg(QDir::toNativeSeparators(preview->file)));
    if (const QString difference = toQString(preview->difference).chopped(1);
        difference != m_difference->text())
        m_difference->setText(difference);
}

void AppPage::connectApp(Takeover takeover)
{
    ConnectRequest wanted = request();
    wanted.takeover = takeover;
    setBusy(true);
    m_backend.run<Connection>(
        this,
        [wanted](Workspace& workspace, const Callback<Connection>& done) {
            const AppConnections connections(workspace);
            wanted.app->hasConfigFile() ? connections.connect(wanted, done)
                                        : connections.issueOnly(wanted, done);
        },
        [this](Result<Connection> connection) {
            setBusy(false);
            if (notice()->accepts(connection))
                m_app.hasConfigFile() ? m_examples->forget() : m_examples->present(*connection);
        });
}

void AppPage::showExamples()
{
    setBusy(true);
    m_backend.run<Connection>(
        this,
        [wanted = request()](Workspace& workspace, const Callback<Connection>& done) {
            AppConnections(workspace).issueOnly(wanted, done);
        },
        [this](Result<Connection> connection) {
            setBusy(false);
            if (!notice()->accepts(connection))
                return;
            m_examples->present(*connection);
            bringIntoView(m_examples);
        });
}

void AppPage::disconnectApp()
{
    setBusy(true);
    m_backend.run<bool>(
        this,
        [wanted = request()](Workspace& workspace, const Callback<bool>& done) {
            AppConnections(workspace).disconnect(*wanted.app, wanted.service, done);
        },
        [this](Result<bool> removed) {
            setBusy(false);
            if (notice()->accepts(removed))
                m_examples->forget();
        });
}

void AppPage::setBusy(bool isBusy)
{
    m_previewBasis.reset();
    if (isBusy)
        setFocus();
    else
        m_watcher->look();
    for (QWidget* control : std::initializer_list<QWidget*>{m_connect, m_disconnect, m_examples, m_access})
        control->setDisabled(isBusy);
}

} // namespace aik::ui
