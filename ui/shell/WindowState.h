#pragma once

#include "base/Time.h"
#include "store/Profile.h"

#include <QSettings>

namespace aik::ui {

/// What closing the window does on a desktop without a tray.
enum class CloseChoice { Ask, Minimise, Quit };

/// What the window remembers between starts. None of it concerns the connector, so it is kept beside the
/// settings and is not audited.
class WindowState {
public:
    /// How far the guide has come. `app` is empty until one has been connected, at `connected`.
    struct Progress {
        std::string service;
        std::string app;
        Timestamp connected;
    };

    explicit WindowState(const Profile& profile);

    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);
    CloseChoice closeChoice() const;
    void setCloseChoice(CloseChoice choice);
    bool hasSkippedGuide() const;
    void skipGuide();
    Progress progress() const;
    void setProgress(const Progress& progress);

private:
    QSettings m_file;
};

} // namespace aik::ui
