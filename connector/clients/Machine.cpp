#include "clients/Machine.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace aik {

Machine Machine::current()
{
#if defined(Q_OS_WIN)
    constexpr Platform here = Platform::Windows;
#elif defined(Q_OS_MACOS)
    constexpr Platform here = Platform::MacOs;
#else
    constexpr Platform here = Platform::Linux;
#endif
    return {here, QDir::homePath(), QProcessEnvironment::systemEnvironment()};
}

std::optional<QString> Machine::resolve(const QString& pattern) const
{
    static const QRegularExpression form(R"(^(?:\$\{(\w+):-~([^}]*)\}|(~))?(.*)$)");
    const QRegularExpressionMatch parts = form.match(pattern);
    QString path;
    if (parts.hasCaptured(1)) {
        const QString value = QDir::fromNativeSeparators(environment.value(parts.captured(1)));
        path = value.isEmpty() ? home + parts.captured(2) : QDir(value).absolutePath();
    } else if (parts.hasCaptured(3)) {
        path = home;
    }
    for (const QString& step : parts.captured(4).split('/', Qt::SkipEmptyParts)) {
        const QStringList matches =
            step.contains('*') ? QDir(path).entryList({step}, QDir::Dirs, QDir::Time) : QStringList{step};
        if (matches.isEmpty())
            return std::nullopt;
        path += '/' + matches.first();
    }
    return path;
}

bool Machine::hasProgram(const QString& name) const
{
    const QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return !folders.isEmpty() && !QStandardPaths::findExecutable(name, folders).isEmpty();
}

} // namespace aik
