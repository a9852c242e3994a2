#pragma once

#include <QObject>

#include <functional>

/// What a process that holds keys asks of the operating system.
namespace aik {

/// Keeps keys out of core dumps, and allows enough open files for every connection.
void setProcessLimits();

/// Has Qt run GLib's event loop only where the keychain needs it, on the main thread: elsewhere it just costs
/// system calls. Before the application object is made.
void chooseEventLoops(bool usesKeychain = true);

/// Makes stdin and stdout pass bytes unchanged, and a console show them as UTF-8. Only Windows needs it.
void useUtf8Streams();

/// Calls `terminate` from the event loop on Ctrl+C, SIGTERM or SIGHUP. Once for each process.
void onTermination(QObject* context, const std::function<void()>& terminate);

} // namespace aik
