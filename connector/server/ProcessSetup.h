#pragma once

#include <QObject>

#include <functional>

/// What a process that holds keys asks of the operating system.
namespace aik {

/// Keeps keys out of core dumps.
void forbidCoreDumps();

/// Calls `terminate` from the event loop on Ctrl+C, SIGTERM or SIGHUP. Once for each process.
void onTermination(QObject* context, const std::function<void()>& terminate);

} // namespace aik
