#include "store/Worker.h"

#include "clients/ConfigDocument.h"
#include "support/Suite.h"

#include <QTemporaryDir>

#include <pthread.h>

namespace aik::test {

class WorkerTest : public QObject {
    Q_OBJECT

    /// As deep as the TOML parser goes before it refuses a file.
    static Result<> readDeepConfig()
    {
        const std::string opening =
            QString("{" + QString("a.").repeated(31) + "a = ").repeated(250).toStdString();
        (void)ConfigDocument::parse("a = " + opening + '1' + std::string(250, '}'),
                                    {Syntax::Toml, "servers"});
        return {};
    }

private slots:
    void initTestCase()
    {
#ifdef __GLIBC__
        // New threads get what they would on macOS.
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, 512 * limits::kibibyte);
        QCOMPARE(pthread_setattr_default_np(&attributes), 0);
        pthread_attr_destroy(&attributes);
#endif
    }

    void aWorkerHasTheStackForTheDeepestConfig()
    {
        const QTemporaryDir folder;
        const auto workspace =
            Workspace::open(Profile::open(folder.path()).orThrow(), Via::Desktop).orThrow();
        Worker worker(*workspace, "test");
        const auto job = [](Workspace&, const Callback<>& done) { done(readDeepConfig()); };
        QCOMPARE(codeOf(await<void>([&](const auto& done) { worker.run<void>(this, job, done); })), "ok");
    }

    void soHasThePool()
    {
        QCOMPARE(codeOf(await<void>([&](const auto& done) { runInPool<void>(this, readDeepConfig, done); })),
                 "ok");
    }
};

AIK_SUITE(WorkerTest)

} // namespace aik::test

#include "WorkerTest.moc"
