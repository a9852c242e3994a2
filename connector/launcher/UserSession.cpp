#include "launcher/UserSession.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace aik {

#ifdef Q_OS_LINUX

namespace {

QByteArray processFile(qint64 processId, const char* name)
{
    QFile file(QStringLiteral("/proc/%1/%2").arg(processId).arg(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// The fields after the program's name: state, parent and so on. Empty where there is no such process.
QByteArrayList processStatus(qint64 processId)
{
    const QByteArray line = processFile(processId, "stat");
    return line.isEmpty() ? QByteArrayList() : line.mid(line.lastIndexOf(')') + 2).split(' ');
}

QProcessEnvironment variablesIn(const QByteArray& text, char separator)
{
    QProcessEnvironment variables;
    for (const QByteArray& entry : text.split(separator)) {
        if (const auto equals = entry.indexOf('='); equals > 0)
            variables.insert(QString::fromLocal8Bit(entry.left(equals)),
                             QString::fromLocal8Bit(entry.mid(equals + 1)));
    }
    return variables;
}

/// Takes these and `keyVariables`, and only from a session with our own home folder.
void addSessionVariables(QProcessEnvironment& environment, const QProcessEnvironment& source,
                         const QStringList& keyVariables)
{
    static const QStringList ofTheSession{"XDG_RUNTIME_DIR",
                                          "DBUS_SESSION_BUS_ADDRESS",
                                          "DISPLAY",
                                          "XAUTHORITY",
                                          "WAYLAND_DISPLAY",
                                          "XDG_SESSION_TYPE",
                                          "XDG_CURRENT_DESKTOP",
                                          "DESKTOP_SESSION",
                                          "KDE_FULL_SESSION",
                                          "KDE_SESSION_VERSION",
                                          "QTKEYCHAIN_BACKEND",
                                          "XDG_CONFIG_HOME",
                                          "XDG_DATA_DIRS",
                                          "QT_QPA_PLATFORM",
                                          "QT_QPA_PLATFORMTHEME",
                                          "LANG",
                                          "LANGUAGE",
                                          "LC_ALL",
                                          "http_proxy",
                                          "https_proxy",
                                          "all_proxy",
                                          "no_proxy"};
    if (source.value("HOME") != environment.value("HOME"))
        return;
    for (const QString& name : ofTheSession + keyVariables) {
        if (!environment.contains(name) && source.contains(name))
            environment.insert(name, source.value(name));
    }
}

void addFromAncestors(QProcessEnvironment& environment, const QStringList& keyVariables)
{
    for (qint64 process = getppid(); process > 1; process = processStatus(process).value(1).toLongLong()) {
        const QProcessEnvironment theirs = variablesIn(processFile(process, "environ"), '\0');
        // Electron apps overwrite what the system shows of their environment, so a gap is passed over.
        if (theirs.contains("HOME") && theirs.value("HOME") != environment.value("HOME"))
            return;
        addSessionVariables(environment, theirs, keyVariables);
    }
}

void addFromRuntimeFolder(QProcessEnvironment& environment, const QStringList& keyVariables)
{
    const QDir folder(environment.value("XDG_RUNTIME_DIR", QStringLiteral("/run/user/%1").arg(getuid())));
    if (QFileInfo(folder.path()).ownerId() != getuid())
        return;
    environment.insert("XDG_RUNTIME_DIR", folder.path());
    if (!environment.contains("DBUS_SESSION_BUS_ADDRESS") && folder.exists("bus"))
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder.filePath("bus"));
    if (!hasDesktop(environment) && folder.exists("systemd")) {
        QProcess systemd;
        systemd.setProcessEnvironment(environment);
        systemd.start("systemctl", {"--user", "show-environment"});
        if (systemd.waitForFinished(2000))
            addSessionVariables(environment, variablesIn(systemd.readAllStandardOutput(), '\n'),
                                keyVariables);
    }
    if (!hasDesktop(environment) && folder.exists("wayland-0"))
        environment.insert("WAYLAND_DISPLAY", "wayland-0");
}

} // namespace

QProcessEnvironment restoredEnvironment(const QStringList& keyVariables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    addFromAncestors(environment, keyVariables);
    addFromRuntimeFolder(environment, keyVariables);
    return environment;
}

bool isProcessRunning(qint64 processId)
{
    return processStatus(processId).value(0, "Z") != "Z";
}

#else

QProcessEnvironment restoredEnvironment(const QStringList& /*keyVariables*/)
{
    return QProcessEnvironment::systemEnvironment();
}

bool isProcessRunning(qint64 processId)
{
#ifdef Q_OS_WIN
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(processId));
    const bool isRunning = process != nullptr && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    if (process != nullptr)
        CloseHandle(process);
    return isRunning;
#else
    return kill(static_cast<pid_t>(processId), 0) == 0;
#endif
}

#endif

bool hasDesktop([[maybe_unused]] const QProcessEnvironment& environment)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !environment.value("DISPLAY").isEmpty() || !environment.value("WAYLAND_DISPLAY").isEmpty();
#endif
}

} // namespace aik
