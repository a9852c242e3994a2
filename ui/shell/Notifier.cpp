#include "ui/shell/Notifier.h"

#include "base/Version.h"

#include <QApplication>
#include <QSystemTrayIcon>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace aik::ui {

void Notifier::notify(const QString& title, const QString& text)
{
#ifdef QT_DBUS_LIB
    // Qt's own way needs a tray, which GNOME lacks. The body may hold markup; the title may not.
    QDBusMessage call =
        QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                       "org.freedesktop.Notifications", "Notify");
    call << QString(productName) << 0U << QString("dialog-question") << title << text.toHtmlEscaped()
         << QStringList() << QVariantMap() << -1;
    if (QDBusConnection::sessionBus().send(call))
        return;
#endif
    if (m_tray)
        m_tray->showMessage(title, text);
}

} // namespace aik::ui
