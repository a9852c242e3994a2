// This suite needs a keyring.
#include "admin/KeyAdmin.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace aik::test {

class KeychainTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    IssuedKey m_kept;

    Result<IssuedKey> create(const char* label)
    {
        return await<IssuedKey>([&](const auto& done) {
            createAccessKey(*m_workspace, {label, "manual"}, done);
        });
    }
    Result<Secret> read(Keychain& keychain, const IssuedKey& key)
    {
        return await<Secret>([&](const auto& done) { keychain.read(key.grant.keychainEntry, this, done); });
    }
    Result<Secret> read(const IssuedKey& key) { return read(m_workspace->keychain(), key); }
    static void signalKeyring(int number)
    {
        QCOMPARE(kill(qEnvironmentVariableIntValue("AIK_KEYRING_PID"), number), 0);
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIntValue("AIK_KEYRING_PID") > 1, "Run this through ctest.");
        m_workspace = Workspace::open(Profile::open(m_folder.path()).orThrow(), Via::Cli).orThrow();
        m_kept = create("kept").orThrow();
    }

    void aNewKeyCanBeShownAgainByItsProfileOnly()
    {
        QVERIFY(!m_kept.notKept);
        QCOMPARE(read(m_kept)->reveal(), m_kept.secret.reveal());
        Keychain other("another profile");
        QCOMPARE(codeOf(read(other, m_kept)), "keychain_entry_missing");
    }

    void rotatingAndRevokingDeleteTheOldSecret()
    {
        const IssuedKey first = create("app").orThrow();
        const IssuedKey second =
            await<IssuedKey>([&](const auto& done) { rotateAccessKey(*m_workspace, "app", done); }).orThrow();
        QCOMPARE(codeOf(read(first)), "keychain_entry_missing");
        QCOMPARE(read(second)->reveal(), second.secret.reveal());
        QCOMPARE(codeOf(await<void>([&](const auto& done) { revokeKey(*m_workspace, "app", done); })), "ok");
        QCOMPARE(codeOf(read(second)), "keychain_entry_missing");
    }

    void aFrozenKeyringIsNamedAndRecovers()
    {
        signalKeyring(SIGSTOP);
        const auto frozen = read(m_kept);
        signalKeyring(SIGCONT);
        QCOMPARE(codeOf(frozen), "keychain_unresponsive");
        QCOMPARE(codeOf(read(m_kept)), "ok");
    }

    void aLockedKeyringIsNotTakenForAnEmptyOne()
    {
        QCOMPARE(QProcess::execute("gdbus", {"call", "--session", "--dest=org.freedesktop.secrets",
                                             "--object-path=/org/freedesktop/secrets",
                                             "--method=org.freedesktop.Secret.Service.Lock",
                                             "['/org/freedesktop/secrets/collection/login']"}),
                 0);
        QCOMPARE(codeOf(read(m_kept)), "keychain_locked");
        QCOMPARE(codeOf(await<void>([&](const auto& done) {
                     m_workspace->keychain().remove(m_kept.grant.keychainEntry, this, done);
                 })),
                 "keychain_locked");
        QCOMPARE(create("while locked")->notKept.value_or(Error()).code, "keychain_locked");
        QCOMPARE(codeOf(await<void>([&](const auto& done) { revokeKey(*m_workspace, "kept", done); })), "ok");
    }

    void aMissingKeyringIsNamed()
    {
        signalKeyring(SIGKILL);
        QTRY_COMPARE(
            codeOf(await<void>([&](const auto& done) { m_workspace->keychain().check(this, done); })),
            "keychain_missing");
        QCOMPARE(create("while missing")->notKept.value_or(Error()).code, "keychain_missing");
    }
};

AIK_SUITE(KeychainTest)

} // namespace aik::test

#include "KeychainTest.moc"
