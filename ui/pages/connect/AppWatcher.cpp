#include "ui/pages/connect/AppWatcher.h"

#include "clients/AppConnections.h"

namespace aik::ui {

AppWatcher::AppWatcher(Backend& backend, QWidget* page)
    : QObject(page)
    , m_backend(backend)
{
    page->installEventFilter(this);
    m_timer.setInterval(std::chrono::seconds(1));
    const auto lookIfIdle = [this] {
        if (m_timer.isActive() && m_looksUnderWay == 0)
            look();
    };
    connect(&m_timer, &QTimer::timeout, this, lookIfIdle);
    connect(&backend, &Backend::settingsChanged, this, lookIfIdle);
}

void AppWatcher::look()
{
    ++m_looksUnderWay;
    const auto survey = [earlier = m_survey.apps](Workspace& workspace) {
        return attempt([&] {
            const AppConnections connections(workspace);
            Survey found{connections.statuses(earlier).orThrow()};
            found.plainKeys = PlainKey::findIn(found.apps, connections.destination());
            return found;
        });
    };
    // Settings that cannot be read are told on the Health page; here the last state stays on show.
    m_backend.query<Survey>(this, survey, [this](Result<Survey> found) {
        --m_looksUnderWay;
        if (!found)
            return;
        m_survey = std::move(*found);
        emit looked();
    });
}

bool AppWatcher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        m_timer.start();
        look();
    } else if (event->type() == QEvent::Hide) {
        m_timer.stop();
    }
    return false;
}

} // namespace aik::ui
