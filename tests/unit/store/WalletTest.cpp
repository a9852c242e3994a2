// This suite needs a keyring, for its session bus. A stand-in plays KWallet there, which QtKeychain prefers
// on KDE.
#include "store/Keychain.h"
#include "support/Suite.h"

#include <QDBusConnection>

#include <csignal>

namespace aik::test {

class WalletStandIn : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.kde.KWallet")

public:
    bool isUnlocked = false;
    bool takesChanges = true;

public slots:
    static QString networkWallet() { return "kdewallet"; }
    bool isOpen(const QString& /*wallet*/) const { return isUnlocked; }
    int open(const QString& /*wallet*/, qlonglong /*window*/, const QString& /*app*/)
    {
        isUnlocked = true;
        return 1;
    }
    int entryType(int /*handle*/, const QString& /*folder*/, const QString& key, const QString& /*app*/) const
    {
        return m_entries.contains(key) ? 1 : 0;
    }
    QString readPassword(int /*handle*/, const QString& /*folder*/, const QString& key,
                         const QString& /*app*/) const
    {
        return m_entries.value(key);
    }
    int writePassword(int /*handle*/, const QString& /*folder*/, const QString& key, const QString& value,
                      const QString& /*app*/)
    {
        if (takesChanges)
            m_entries[key] = value;
        return takesChanges ? 0 : -1;
    }
    int removeEntry(int /*handle*/, const QString& /*folder*/, const QString& key, const QString& /*app*/)
    {
        return takesChanges && m_entries.remove(key) > 0 ? 0 : -1;
    }

private:
    QMap<QString, QString> m_entries;
};

class WalletTest : public QObject {
    Q_OBJECT

    WalletStandIn m_wallet;
    Keychain m_keychain{"profile"};

    std::string check()
    {
        return codeOf(await<void>([&](const auto& done) { m_keychain.check(this, done); }));
    }
    std::string write(const char* entry)
    {
        return codeOf(
            await<void>([&](const auto& done) { m_keychain.write(entry, Secret("key"), this, done); }));
    }
    std::string read(const char* entry)
    {
        return codeOf(await<Secret>([&](const auto& done) { m_keychain.read(entry, this, done); }));
    }
    std::string remove(const char* entry)
    {
        return codeOf(await<void>([&](const auto& done) { m_keychain.remove(entry, this, done); }));
    }

private slots:
    void initTestCase()
    {
        const int keyring = qEnvironmentVariableIntValue("AIK_KEYRING_PID");
        QVERIFY2(keyring > 1, "Run this through ctest.");
        kill(keyring, SIGKILL);
        qputenv("XDG_CURRENT_DESKTOP", "KDE");
        qputenv("KDE_SESSION_VERSION", "5");
        QDBusConnection bus = QDBusConnection::sessionBus();
        QVERIFY(bus.registerObject("/modules/kwalletd5", &m_wallet, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.kde.kwalletd5"));
    }

    void isFoundWithoutASecretService()
    {
        QCOMPARE(check(), "keychain_locked");
        QCOMPARE(write("first"), "ok");
        QCOMPARE(check(), "ok");
        QCOMPARE(read("first"), "ok");
        QCOMPARE(remove("first"), "ok");
        QCOMPARE(read("first"), "keychain_entry_missing");
    }

    void aChangeThatItRefusesIsNotTakenForDone()
    {
        QCOMPARE(write("kept"), "ok");
        m_wallet.takesChanges = false;
        QCOMPARE(write("lost"), "keychain_denied");
        QCOMPARE(remove("kept"), "keychain_denied");
    }
};

AIK_SUITE(WalletTest)

} // namespace aik::test

#include "WalletTest.moc"
