#include "store/KeychainProbe.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusReply>
#endif

namespace aik {

#ifdef QT_DBUS_LIB

namespace {

using StateHandler = std::function<void(KeychainState)>;

void ask(const QDBusMessage& question, QObject* context, const std::function<void(const QDBusMessage&)>& done)
{
    constexpr int timeoutMs = 4000;
    auto* watcher =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question, timeoutMs), context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->reply());
    });
}

bool isSilence(const QDBusMessage& reply)
{
    return QDBusError(reply).type() == QDBusError::NoReply;
}

void probeSecretService(QObject* context, const StateHandler& done)
{
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.secrets", "/org/freedesktop/secrets/aliases/default",
                                       "org.freedesktop.DBus.Properties", "Get");
    question << QStringLiteral("org.freedesktop.Secret.Collection") << QStringLiteral("Locked");
    ask(question, context, [done](const QDBusMessage& answer) {
        if (const QDBusReply<QVariant> isLocked = answer; isLocked.isValid())
            return done(isLocked.value().toBool() ? KeychainState::Locked : KeychainState::Open);
        done(isSilence(answer) ? KeychainState::Unresponsive : KeychainState::Missing);
    });
}

/// The daemon that QtKeychain prefers to the Secret Service in this session, if any. It has no call that
/// tells.
QString walletDaemon()
{
    const QByteArray desktop = qgetenv("XDG_CURRENT_DESKTOP");
    const bool isKde =
        desktop == "KDE" || (desktop.isEmpty() && qEnvironmentVariableIsSet("KDE_FULL_SESSION"));
    const int version = qEnvironmentVariableIntValue("KDE_SESSION_VERSION");
    return isKde && version >= 5 && version <= AIK_NEWEST_KWALLET ? "kwalletd" + QString::number(version)
                                                                  : QString();
}

void probeWallet(const QString& daemon, QObject* context, const StateHandler& done)
{
    const auto call = [daemon](const char* method) {
        return QDBusMessage::createMethodCall("org.kde." + daemon, "/modules/" + daemon, "org.kde.KWallet",
                                              method);
    };
    ask(call("networkWallet"), context, [=](const QDBusMessage& answer) {
        const QDBusReply<QString> wallet = answer;
        if (!wallet.isValid())
            return isSilence(answer) ? done(KeychainState::Unresponsive) : probeSecretService(context, done);
        ask(call("isOpen") << wallet.value(), context, [done](const QDBusReply<bool>& isOpen) {
            done(isOpen.value() ? KeychainState::Open : KeychainState::Closed);
        });
    });
}

} // namespace

void probeKeychain(QObject* context, const std::function<void(KeychainState)>& done)
{
    if (!QDBusConnection::sessionBus().isConnected())
        return done(KeychainState::Missing);
    const QString daemon = walletDaemon();
    daemon.isEmpty() ? probeSecretService(context, done) : probeWallet(daemon, context, done);
}

#else

void probeKeychain(QObject*, const std::function<void(KeychainState)>& done)
{
    done(KeychainState::Open);
}

#endif

} // namespace aik
