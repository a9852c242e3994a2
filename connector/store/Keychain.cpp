#include "store/Keychain.h"

#include "base/Strings.h"
#include "base/Threads.h"
#include "store/KeychainProbe.h"

#include <QTimer>

#include <qt6keychain/keychain.h>

namespace aik {
namespace {

using namespace std::chrono_literals;

Error keychainError(KeychainState state, std::string detail = {})
{
    switch (state) {
    case KeychainState::Missing:
        return {"keychain_missing", Text::tr("This computer has no keychain that the connector can reach."),
                Text::tr("Start one, such as GNOME Keyring or KWallet."), std::move(detail)};
    case KeychainState::Locked:
    case KeychainState::Closed:
        return {"keychain_locked", Text::tr("The keychain is locked."), Text::tr("Unlock it and try again."),
                std::move(detail)};
    case KeychainState::Unresponsive:
        return {"keychain_unresponsive", Text::tr("The keychain does not answer."),
                Text::tr("Look for a password prompt behind other windows, or log out and in again."),
                std::move(detail)};
    case KeychainState::Open:
        break;
    }
    return {"keychain_denied", Text::tr("The keychain refused the connector's request."),
            Text::tr("Try again, and allow access when the system asks."), std::move(detail)};
}

struct JobOutcome {
    QKeychain::Error error;
    std::string detail;
    Secret secret;
    bool isRemoval;
};

Result<Secret> judge(const JobOutcome& job, KeychainState state)
{
    const bool isAbsent = job.error == QKeychain::EntryNotFound;
    if (job.isRemoval && state != KeychainState::Locked && (isAbsent || job.error == QKeychain::NoError))
        return Secret();
    if (job.error == QKeychain::NoBackendAvailable)
        return keychainError(KeychainState::Missing, job.detail);
    if (isAbsent && (state == KeychainState::Open || state == KeychainState::Closed))
        return Error{"keychain_entry_missing", Text::tr("The key is no longer in the keychain."),
                     Text::tr("Enter the key again, or replace it with a new one.")};
    return keychainError(state, job.error == QKeychain::NoError || isAbsent ? "" : job.detail);
}

Callback<Secret> ignoringSecret(const QObject* context, Callback<> done)
{
    return onThreadOf<Secret>(context, [done = std::move(done)](const Result<Secret>& result) {
        done(result ? Result<>() : result.error());
    });
}

} // namespace

Keychain::Keychain(const std::string& profileId)
    : m_service("AIK Connector " + toQString(profileId))
{
}

void Keychain::check(const QObject* context, Callback<> done)
{
    QMetaObject::invokeMethod(this, [this, done = onThreadOf<void>(context, std::move(done))] {
        probeKeychain(this, [done](KeychainState state) {
            done(state == KeychainState::Open ? Result<>() : keychainError(state));
        });
    });
}

void Keychain::read(const std::string& entry, const QObject* context, Callback<Secret> done)
{
    run(
        entry, [this] { return new QKeychain::ReadPasswordJob(m_service); },
        onThreadOf<Secret>(context, std::move(done)));
}

void Keychain::write(const std::string& entry, const Secret& secret, const QObject* context, Callback<> done)
{
    const auto makeJob = [this, secret] {
        auto* job = new QKeychain::WritePasswordJob(m_service);
        job->setTextData(toQString(secret.reveal()));
        return job;
    };
    run(entry, makeJob, confirming(entry, secret, ignoringSecret(context, std::move(done))));
}

void Keychain::remove(const std::string& entry, const QObject* context, Callback<> done)
{
    run(
        entry, [this] { return new QKeychain::DeletePasswordJob(m_service); },
        confirming(entry, {}, ignoringSecret(context, std::move(done))));
}

/// QtKeychain reports success whatever KWallet answers to a change, so the entry is read back.
Callback<Secret> Keychain::confirming(const std::string& entry, const Secret& expected, Callback<Secret> done)
{
    return [this, entry, expected, done = std::move(done)](const Result<Secret>& changed) {
        if (!changed)
            return done(changed);
        read(entry, this, [expected, done](const Result<Secret>& found) {
            if (!found && found.error().code != "keychain_entry_missing")
                return done(found);
            const bool isDone = found ? found->matches(expected.reveal()) : expected.isEmpty();
            done(isDone ? Result<Secret>(expected) : keychainError(KeychainState::Open));
        });
    };
}

void Keychain::run(const std::string& entry, const std::function<QKeychain::Job*()>& makeJob,
                   const Callback<Secret>& done)
{
    QMetaObject::invokeMethod(this, [=, this] {
        probeKeychain(this, [=, this](KeychainState state) {
            // A job for a frozen keyring would never end, and every later job would queue behind it.
            if (state == KeychainState::Unresponsive)
                return done(keychainError(state));
            QKeychain::Job* job = makeJob();
            job->setKey(toQString(entry));
            start(job, state == KeychainState::Locked || state == KeychainState::Closed, done);
        });
    });
}

void Keychain::start(QKeychain::Job* job, bool isLocked, const Callback<Secret>& done)
{
    // The job deletes itself when it ends. Deleting it sooner would crash, so a timeout only stops listening.
    auto* deadline = new QTimer(this);
    deadline->setSingleShot(true);
    deadline->start(45s);
    connect(deadline, &QTimer::timeout, this, [=] {
        job->disconnect(deadline);
        deadline->deleteLater();
        done(keychainError(isLocked ? KeychainState::Locked : KeychainState::Unresponsive));
    });
    connect(job, &QKeychain::Job::finished, deadline, [=, this] {
        deadline->stop();
        deadline->deleteLater();
        const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
        JobOutcome outcome{job->error(), job->errorString().toStdString(),
                           Secret(reading != nullptr ? reading->textData().toStdString() : ""),
                           qobject_cast<QKeychain::DeletePasswordJob*>(job) != nullptr};
        if (reading != nullptr && outcome.error == QKeychain::NoError && outcome.secret.isEmpty())
            outcome.error = QKeychain::EntryNotFound;
        if (outcome.error == QKeychain::NoError && !outcome.isRemoval)
            return done(outcome.secret);
        probeKeychain(this, [=](KeychainState state) { done(judge(outcome, state)); });
    });
    job->start();
}

} // namespace aik
