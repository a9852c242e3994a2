#include "server/ProcessSetup.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace aik {

#ifdef Q_OS_WIN

void forbidCoreDumps()
{
    SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
}

void onTermination(QObject* context, const std::function<void()>& terminate)
{
    static const auto post = [context, terminate] {
        QMetaObject::invokeMethod(context, terminate, Qt::QueuedConnection);
    };
    SetConsoleCtrlHandler(
        [](DWORD) -> BOOL {
            post();
            return TRUE;
        },
        TRUE);
}

#else

void forbidCoreDumps()
{
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
}

void onTermination(QObject* context, const std::function<void()>& terminate)
{
    // A signal handler may do little more than write, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, terminate] {
        notifier->setEnabled(false);
        terminate();
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto before =
            std::signal(number, [](int) { [[maybe_unused]] const auto written = write(ends[1], "x", 1); });
        // As under nohup.
        if (before == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
    }
}

#endif

} // namespace aik
