#pragma once

#include "ui/backend/Backend.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace aik::ui {

/// The icon that stands for the connector while its window is closed. Its menu is named `trayMenu`.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(Backend& backend);

    /// Brings icon and words up to date. It follows the backend by itself.
    void present();

signals:
    void windowWanted();
    void quitWanted();

private:
    Backend& m_backend;
    QMenu m_menu;
    QAction* m_state;
    QAction* m_open;
    QAction* m_pause;
    QAction* m_quit;
};

} // namespace aik::ui
