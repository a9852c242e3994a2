#pragma once

#include "base/Result.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace aik {

/// For a Worker and the thread pool: what a main thread has. Parsers recurse, and the deepest config that we
/// read needs more than the 512 KiB that macOS gives other threads.
inline constexpr unsigned threadStackBytes = 8U * 1024 * 1024;

/// Runs functions on the thread of `context`, from any thread. What is posted after `context` is gone is
/// dropped, which a QPointer could not promise across threads.
class Postbox : public QObject {
    Q_OBJECT

public:
    explicit Postbox(const QObject* context);
    void post(const std::function<void()>& function) { emit posted(function); }

signals:
    void posted(const std::function<void()>& function);
};

/// A callback that may be called from any thread and runs `done` on the thread of `context`, if that lives.
template <typename T>
Callback<T> onThreadOf(const QObject* context, Callback<T> done)
{
    return [postbox = std::make_shared<Postbox>(context),
            pending = std::make_shared<Callback<T>>(std::move(done))](Result<T> result) {
        postbox->post([pending, shared = std::make_shared<Result<T>>(std::move(result))] {
            std::exchange(*pending, nullptr)(std::move(*shared));
        });
    };
}

/// Runs `work` on the thread pool and `done` on the thread of `context`. `work` may outlive `context`, so it
/// must own what it uses.
template <typename T>
void runInPool(const QObject* context, std::function<Result<T>()> work, Callback<T> done)
{
    QThreadPool::globalInstance()->start(
        [work = std::move(work), done = onThreadOf<T>(context, std::move(done))] { done(work()); });
}

} // namespace aik
