#include "ui/guide/AppStep.h"

#include "base/Version.h"
#include "clients/LoginItem.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tile.h"

namespace aik::ui {

AppStep::AppStep(Backend& backend, std::string service, Access access)
    : GuideStep(3, "appStep", tr("Which AI app do you use?"),
                tr("It gets a key of its own, which works only on this computer."), tr("Connect"))
    , m_backend(backend)
    , m_service(std::move(service))
    , m_access(access)
    , m_grid(new QGridLayout)
    , m_atLogin(new QCheckBox(tr("Start %1 when I log in").arg(productName)))
{
    named(m_atLogin, "guideAtLogin", m_atLogin->text())->setChecked(true);
    QPushButton* other = button("guideOtherApp", tr("My app is not listed"), ButtonKind::Quiet, "forward");
    m_grid->setSpacing(metrics::gap);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    add(m_grid);
    add(column({m_atLogin, row({other, Item::spring()})}));
    connect(other, &QPushButton::clicked, this,
            [this] { emit sectionWanted(Section::Connect, toQString(m_service)); });

    const auto look = [] {
        std::vector<Candidate> found;
        const Machine machine = Machine::current();
        for (const AiApp& app : AiApp::all()) {
            if (app.hasConfigFile())
                found.push_back({&app, app.isInstalledOn(machine)});
        }
        return found;
    };
    runInPool<std::vector<Candidate>>(this, look,
                                      [this](Result<std::vector<Candidate>> found) { list(*found); });
}

void AppStep::list(std::vector<Candidate> candidates)
{
    m_candidates = std::move(candidates);
    std::stable_partition(m_candidates.begin(), m_candidates.end(), std::mem_fn(&Candidate::isInstalled));
    QWidget* before = m_atLogin->previousInFocusChain();
    for (int index = 0; const Candidate& candidate : m_candidates) {
        auto* tile = new Tile("guideApp_" + toQString(candidate.app->id()), "window",
                              candidate.app->name().translated(),
                              candidate.isInstalled ? tr("Installed") : tr("Not found"));
        tile->setCheckable(true);
        tile->setChecked(index == 0 && candidate.isInstalled);
        m_tiles.addButton(tile, index);
        m_grid->addWidget(tile, index / 2, index % 2);
        setTabOrder(std::exchange(before, tile), tile);
        ++index;
    }
}

void AppStep::submit()
{
    connectApp(Takeover::Refuse);
}

void AppStep::connectApp(Takeover takeover)
{
    if (m_tiles.checkedId() < 0)
        return notice()->present(Tone::Warning, tr("Pick an app first."));
    const AiApp* app = m_candidates.at(m_tiles.checkedId()).app;
    const ConnectRequest request{.app = app, .service = m_service, .access = m_access, .takeover = takeover};
    const auto finish = working<Connection>(tr("Connecting…"), [this, app, since = now()](const Connection&) {
        const LoginItem item = LoginItem::current(m_backend.profile().folder());
        emit connected(app, since,
                       item.isOn() == m_atLogin->isChecked() ? Result<>()
                                                             : item.setOn(m_atLogin->isChecked()));
    });
    m_backend.run<Connection>(
        this,
        [request](Workspace& workspace, const Callback<Connection>& done) {
            AppConnections(workspace).connect(request, done);
        },
        [this, app, finish](Result<Connection> connection) {
            const bool isTaken = !connection && connection.error().code == "entry_taken";
            finish(std::move(connection));
            if (!isTaken)
                return;
            notice()->present(Tone::Warning,
                              tr("%1 already has something called “%2”.")
                                  .arg(app->name().translated(), toQString(m_service)),
                              tr("If you replace it, a copy of its old settings is kept."));
            notice()->offer(tr("Replace it"), [this] { connectApp(Takeover::Replace); });
            connect(&m_tiles, &QButtonGroup::idToggled, notice(), &Notice::hide, Qt::SingleShotConnection);
        });
}

} // namespace aik::ui
