#include "server/ProcessSetup.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#else
#include "base/Limits.h"

#include <QSocketNotifier>

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace aik {

void chooseEventLoops(bool usesKeychain)
{
    usesKeychain ? qunsetenv("QT_NO_GLIB") : qputenv("QT_NO_GLIB", "1");
    qputenv("QT_NO_THREADED_GLIB", "1");
}

#ifdef Q_OS_WIN

void setProcessLimits()
{
    SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
}

void useUtf8Streams()
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    // The console outlives this process.
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
}

void onTermination(QObject* context, const std::function<void()>& terminate)
{
    static const auto post = [context, terminate] {
        QMetaObject::invokeMethod(context, terminate, Qt::QueuedConnection);
    };
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            post();
            // When its console closes, the process is ended as soon as this returns, or after five seconds.
            if (event == CTRL_CLOSE_EVENT)
                Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

#else

void setProcessLimits()
{
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    // A connection may need a second one to its service. macOS starts at 256 files, and Linux at 1024.
    constexpr rlim_t wanted = 4 * rlim_t{limits::openConnections};
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::clamp(wanted, files.rlim_cur, files.rlim_max);
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void useUtf8Streams() {}

void onTermination(QObject* context, const std::function<void()>& terminate)
{
    // libcurl leaves this to its caller, and cannot promise that a closed connection never raises it.
    std::signal(SIGPIPE, SIG_IGN);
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
