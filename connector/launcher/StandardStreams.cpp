#include "launcher/StandardStreams.h"

#include <array>

#ifdef Q_OS_WIN
#include "base/Threads.h"

#include <qt_windows.h>

#include <cstdio>
#include <thread>
#else
#include <QSocketNotifier>

#include <cerrno>
#include <csignal>
#include <poll.h>
#include <unistd.h>
#endif

namespace aik {
namespace {

using InputBuffer = std::array<char, 64 * 1024>;

} // namespace

#ifdef Q_OS_WIN

StandardStreams::StandardStreams()
{
    // A connector that we start would inherit these, and the AI app waits for them to close.
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        SetHandleInformation(GetStdHandle(stream), HANDLE_FLAG_INHERIT, 0);
    // Windows cannot wait on an anonymous pipe, so a thread blocks on it.
    std::thread([this, postbox = std::make_shared<Postbox>(this)] {
        InputBuffer buffer;
        const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
        for (DWORD size = 0;
             ReadFile(input, buffer.data(), DWORD(buffer.size()), &size, nullptr) && size > 0;)
            postbox->post([this, bytes = QByteArray(buffer.data(), size)] { emit received(bytes); });
        postbox->post([this] { emit inputClosed(); });
    }).detach();
}

void StandardStreams::writeLine(std::string line)
{
    line += '\n';
    if (std::fwrite(line.data(), 1, line.size(), stdout) != line.size() || std::fflush(stdout) != 0)
        emit outputClosed();
}

bool StandardStreams::isOutputOpen()
{
    return true;
}

#else

StandardStreams::StandardStreams()
{
    std::signal(SIGPIPE, SIG_IGN);
    auto* notifier = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        InputBuffer buffer;
        const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size > 0) {
            emit received(QByteArray::fromRawData(buffer.data(), size));
        } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
            notifier->setEnabled(false);
            emit inputClosed();
        }
    });
}

void StandardStreams::writeLine(std::string line)
{
    line += '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const auto size = write(STDOUT_FILENO, rest.data(), rest.size());
        if (size >= 0) {
            rest.remove_prefix(size);
        } else if (errno == EAGAIN) {
            pollfd output{STDOUT_FILENO, POLLOUT, 0};
            poll(&output, 1, -1);
        } else if (errno != EINTR) {
            return emit outputClosed();
        }
    }
}

bool StandardStreams::isOutputOpen()
{
    pollfd output{STDOUT_FILENO, 0, 0};
    return poll(&output, 1, 0) <= 0 || (output.revents & (POLLERR | POLLHUP)) == 0;
}

#endif

} // namespace aik
