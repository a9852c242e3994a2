#include "base/Threads.h"

namespace aik {

Postbox::Postbox(const QObject* context)
{
    // An object without a thread may be destroyed on any.
    moveToThread(nullptr);
    connect(
        this, &Postbox::posted, context, [](const std::function<void()>& function) { function(); },
        Qt::QueuedConnection);
}

} // namespace aik
