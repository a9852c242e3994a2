#include "KeyPrompt.h"

#include "Console.h"

#include <QScopeGuard>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace aik::cli {

std::string readKeyFromStdin()
{
#ifdef Q_OS_WIN
    const HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD usual = 0;
    if (GetConsoleMode(console, &usual) == 0)
        return readStdin(limits::secret);
    SetConsoleMode(console, usual & ~DWORD(ENABLE_ECHO_INPUT));
    const auto restore = qScopeGuard([&] { SetConsoleMode(console, usual); });
#else
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return readStdin(limits::secret);
    termios silent = usual;
    silent.c_lflag &= ~tcflag_t(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    // Flushing keeps the further lines of a paste from reaching the shell.
    const auto restore = qScopeGuard([&] { tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual); });
#endif
    say("Paste the key and press Enter. It is not shown.");
    std::string line;
    std::getline(std::cin, line);
    return line;
}

} // namespace aik::cli
