#include "store/Worker.h"

namespace aik {

Worker::Worker(const Workspace& main, const QString& name)
    : m_main(main)
{
    m_thread.setObjectName(name);
    m_thread.setStackSize(threadStackBytes);
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker()
{
    post([this] {
        m_workspace.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void Worker::post(const std::function<void()>& job)
{
    QMetaObject::invokeMethod(&m_onThread, job, Qt::QueuedConnection);
}

Result<> Worker::open()
{
    return attempt([this] {
        if (!m_workspace)
            m_workspace = Workspace::openBeside(m_main).orThrow();
    });
}

} // namespace aik
