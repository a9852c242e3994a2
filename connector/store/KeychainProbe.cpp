#include "store/KeychainProbe.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace aik {

#ifdef QT_DBUS_LIB

void probeKeychain(QObject* context, const std::function<void(KeychainState)>& done)
{
    constexpr int timeoutMs = 4000;
    const QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected())
        return done(KeychainState::Missing);
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.secrets", "/org/freedesktop/secrets/aliases/default",
                                       "org.freedesktop.DBus.Properties", "Get");
    question << QStringLiteral("org.freedesktop.Secret.Collection") << QStringLiteral("Locked");
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question, timeoutMs), context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [watcher, done] {
        watcher->deleteLater();
        const QDBusPendingReply<QVariant> reply = *watcher;
        if (!reply.isError())
            return done(reply.value().toBool() ? KeychainState::Locked : KeychainState::Open);
        done(reply.error().type() == QDBusError::NoReply ? KeychainState::Unresponsive
                                                         : KeychainState::Missing);
    });
}

#else

void probeKeychain(QObject*, const std::function<void(KeychainState)>& done)
{
    done(KeychainState::Open);
}

#endif

} // namespace aik
