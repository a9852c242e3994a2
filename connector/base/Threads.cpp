#include "base/Threads.h"

#include <QCoreApplication>

namespace aik {
namespace {

/// Before anything can use the pool, since a thread keeps the stack that it started with.
void sizePoolStacks()
{
    QThreadPool::globalInstance()->setStackSize(threadStackBytes);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(sizePoolStacks)

Postbox::Postbox(const QObject* context)
{
    // An object without a thread may be destroyed on any.
    moveToThread(nullptr);
    connect(
        this, &Postbox::posted, context, [](const std::function<void()>& function) { function(); },
        Qt::QueuedConnection);
}

} // namespace aik
