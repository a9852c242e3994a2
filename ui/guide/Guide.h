#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"

namespace aik::ui {

class GuideStep;

/// The four steps from a key or folder to an AI app's first call. They open on top of a page of the window,
/// and the guide ends itself when the last of them has been left.
class Guide : public QObject {
    Q_OBJECT

public:
    /// Whether nothing has been set up on this profile, and the guide has not been skipped.
    static bool isDue(const Backend& backend);
    /// Whether there is a first run to take up again: none of its AI apps has made a call.
    static bool isUnfinished(const Backend& backend);

    /// With `path`, a folder or OpenAPI file is filled in.
    static void begin(Backend& backend, Page& host, const QString& path = {});
    /// At the step where it was left.
    static void resume(Backend& backend, Page& host);

private:
    Guide(Backend& backend, Page& host);
    void open(GuideStep* step);
    void leaveAll();
    void askForSource(const QString& path);
    void askForAccess(const std::string& service, const QString& finding);
    void askForApp(const std::string& service, Access access);

    Backend& m_backend;
    Page& m_host;
    QList<QPointer<Page>> m_steps;
};

} // namespace aik::ui
