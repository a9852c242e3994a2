#pragma once

#include <functional>

class QObject;

namespace aik {

/// Runs `step` on this thread once the events that are ready have been handled, unless `context` is gone by
/// then. Steps run in order, and those that they queue follow before any other event, so a step must neither
/// run an event loop nor queue itself without end.
///
/// Requests that arrive together thus pass each part of their way together, while its code is in the
/// processor's cache. Unlike a queued call, a step costs no system call.
void queueStep(const QObject* context, std::function<void()> step);

} // namespace aik
