#pragma once

#include <QObject>

class QSystemTrayIcon;

namespace aik::ui {

/// Desktop notifications, for what needs a person.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// Both are plain text. It returns at once, and does nothing on a desktop without notifications.
    void notify(const QString& title, const QString& text);
    /// Where the desktop has no service for notifications, they come from this icon.
    void useTray(QSystemTrayIcon* tray) { m_tray = tray; }

private:
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace aik::ui
