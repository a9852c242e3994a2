#pragma once

#include "base/Threads.h"
#include "store/Workspace.h"

#include <QThread>

namespace aik {

/// A thread with its own way into the profile. Jobs run in the order given.
class Worker {
public:
    /// `main` must outlive it.
    Worker(const Workspace& main, const QString& name);
    /// Waits for the jobs already given.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    template <typename T>
    using Job = std::function<void(Workspace&, Callback<T>)>;

    /// `done` runs on the thread of `context`, unless that is gone.
    template <typename T>
    void run(const QObject* context, Job<T> job, Callback<T> done)
    {
        post([this, job = std::move(job), done = onThreadOf<T>(context, std::move(done))] {
            if (const Result<> opened = open(); !opened)
                return done(opened.error());
            job(*m_workspace, done);
        });
    }

    void post(const std::function<void()>& job);

private:
    Result<> open();

    const Workspace& m_main;
    QThread m_thread;
    QObject m_onThread;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace aik
