#include "ui/guide/Guide.h"

#include "ui/guide/AccessStep.h"
#include "ui/guide/AppStep.h"
#include "ui/guide/FirstCallStep.h"
#include "ui/guide/SourceStep.h"
#include "ui/pages/services/ServiceKindPage.h"
#include "ui/pages/services/ServicePage.h"
#include "ui/shell/WindowState.h"

namespace aik::ui {
namespace {

bool isUntouched(const Settings& settings)
{
    return settings.grants.empty()
           && std::ranges::all_of(settings.services, [](const ServiceConfig& service) {
                  return std::holds_alternative<ManualSource>(service.definition.source);
              });
}

} // namespace

bool Guide::isDue(const Backend& backend)
{
    return isUntouched(backend.settings()) && !WindowState(backend.profile()).hasSkippedGuide();
}

bool Guide::isUnfinished(const Backend& backend)
{
    const bool isInUse = std::ranges::any_of(
        backend.keys(), [](const KeyReport& key) { return key.usage && key.usage->calls > 0; });
    const bool isKnown = backend.settings().grants.empty() || !backend.keys().empty();
    return isKnown && !isInUse
           && (isUntouched(backend.settings())
               || backend.service(WindowState(backend.profile()).progress().service));
}

void Guide::begin(Backend& backend, Page& host, const QString& path)
{
    (new Guide(backend, host))->askForSource(path);
}

void Guide::resume(Backend& backend, Page& host)
{
    const WindowState::Progress progress = WindowState(backend.profile()).progress();
    if (!backend.service(progress.service))
        return begin(backend, host);
    auto* guide = new Guide(backend, host);
    guide->askForAccess(progress.service, {});
    if (const Result<const AiApp*> app = AiApp::named(progress.app))
        guide->open(new FirstCallStep(backend, **app, progress.service, progress.connected));
}

Guide::Guide(Backend& backend, Page& host)
    : QObject(&host)
    , m_backend(backend)
    , m_host(host)
{
}

void Guide::open(GuideStep* step)
{
    m_steps << step;
    connect(step, &GuideStep::skipped, this, [this] {
        WindowState(m_backend.profile()).skipGuide();
        leaveAll();
    });
    connect(step, &GuideStep::finished, this, [this] {
        WindowState(m_backend.profile()).setProgress({});
        leaveAll();
    });
    connect(
        step, &QObject::destroyed, this,
        [this] {
            if (m_steps.count(nullptr) == m_steps.size())
                deleteLater();
        },
        Qt::QueuedConnection);
    m_host.open(step);
}

void Guide::leaveAll()
{
    for (const QPointer<Page>& step : std::as_const(m_steps)) {
        if (step)
            step->leave();
    }
}

void Guide::askForSource(const QString& path)
{
    auto* step = new SourceStep(m_backend, isUntouched(m_backend.settings()));
    const auto proceed = [this](const std::string& service, const QString& finding) {
        WindowState(m_backend.profile()).setProgress({service});
        leaveAll(); // The service is saved, so there is no going back to it.
        askForAccess(service, finding);
    };
    connect(step, &SourceStep::added, this, proceed);
    connect(step, &SourceStep::formWanted, this, [this] {
        auto* kinds = new ServiceKindPage(m_backend);
        m_steps << kinds;
        connect(kinds, &ServiceKindPage::added, this,
                [this](const std::string& service, const QString& remark) {
                    leaveAll();
                    auto* page = new ServicePage(m_backend, service);
                    m_host.open(page);
                    page->test(remark);
                });
        m_host.open(kinds);
    });
    open(step);
    if (!path.isEmpty())
        step->takePath(path);
}

void Guide::askForAccess(const std::string& service, const QString& finding)
{
    auto* step = new AccessStep(m_backend, service, finding);
    connect(step, &AccessStep::chosen, this, [this, service](Access access) { askForApp(service, access); });
    open(step);
}

void Guide::askForApp(const std::string& service, Access access)
{
    auto* step = new AppStep(m_backend, service, access);
    connect(step, &AppStep::connected, this,
            [this, service](const AiApp* app, Timestamp since, const Result<>& atLogin) {
                WindowState(m_backend.profile()).setProgress({service, app->id(), since});
                auto* last = new FirstCallStep(m_backend, *app, service, since);
                open(last);
                if (!atLogin)
                    last->notice()->present(atLogin.error(), Tone::Warning);
            });
    open(step);
}

} // namespace aik::ui
