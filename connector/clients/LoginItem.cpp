#include "clients/LoginItem.h"

#include "base/Version.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSettings>

namespace aik {
namespace {

constexpr QLatin1String loginItemName("aik-connector");

/// An argument is quoted as for a shell, and the whole is then escaped as a desktop file's string.
QString autostartCommand(QStringList command)
{
    static const QRegularExpression special(R"((["`$\\]))");
    for (QString& argument : command)
        argument = '"' + argument.replace(special, R"(\\1)").replace('%', "%%") + '"';
    return "Exec=" + command.join(' ').replace('\\', R"(\\)").replace('\n', R"(\n)") + '\n';
}

QString autostartFile(const QStringList& command)
{
    return QString("[Desktop Entry]\nType=Application\nName=%1\nIcon=%2\nTerminal=false\n%3")
        .arg(productName, loginItemName, autostartCommand(command));
}

QString launchAgent(const QStringList& command)
{
    QString arguments;
    for (const QString& argument : command)
        arguments += "    <string>" + argument.toHtmlEscaped() + "</string>\n";
    return QString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n"
                   "  <key>Label</key>\n  <string>%1</string>\n"
                   "  <key>ProgramArguments</key>\n  <array>\n%2  </array>\n"
                   "  <key>RunAtLoad</key>\n  <true/>\n"
                   "  <key>ProcessType</key>\n  <string>Interactive</string>\n</dict>\n</plist>\n")
        .arg(loginItemName, arguments);
}

/// Windows paths hold no quotes. The profile keeps its forward slashes, as a last backslash would escape one.
QString runValue(QStringList command)
{
    command.first().replace('/', '\\');
    return '"' + command.join("\" \"") + '"';
}

} // namespace

LoginItem::LoginItem(Machine machine, const QString& program, const QString& profileFolder)
    : m_machine(std::move(machine))
    , m_command{program, "--background", "--profile", profileFolder}
{
}

LoginItem LoginItem::current(const QString& profileFolder)
{
    return {Machine::current(), QCoreApplication::applicationFilePath(), QDir(profileFolder).absolutePath()};
}

QString LoginItem::place() const
{
    if (m_machine.platform == Platform::Windows)
        return R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";
    const QString pattern = m_machine.platform == Platform::MacOs
                                ? "~/Library/LaunchAgents/%1.plist"
                                : "${XDG_CONFIG_HOME:-~/.config}/autostart/%1.desktop";
    return m_machine.resolve(pattern.arg(loginItemName)).value_or(QString());
}

QString LoginItem::content() const
{
    if (m_machine.platform == Platform::Windows)
        return runValue(m_command);
    return m_machine.platform == Platform::MacOs ? launchAgent(m_command) : autostartFile(m_command);
}

bool LoginItem::isOn() const
{
    if (m_machine.platform == Platform::Windows)
        return QSettings(place(), QSettings::NativeFormat).value(loginItemName) == content();
    QFile file(place());
    const QString text = file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : QByteArray();
    if (m_machine.platform == Platform::MacOs)
        return text == content();
    static const QRegularExpression switchedOff("^(Hidden *= *true|X-GNOME-Autostart-enabled *= *false)",
                                                QRegularExpression::MultilineOption);
    return text.contains(autostartCommand(m_command)) && !text.contains(switchedOff);
}

Result<> LoginItem::setOn(bool isOn) const
{
    if (write(isOn))
        return {};
    return Error{"login_item_unwritable", Text::tr("Starting at login could not be changed."),
                 Text::tr("Check that you may write to %1.").arg(QDir::toNativeSeparators(place()))};
}

bool LoginItem::write(bool isOn) const
{
    if (m_machine.platform == Platform::Windows) {
        QSettings key(place(), QSettings::NativeFormat);
        isOn ? key.setValue(loginItemName, content()) : key.remove(loginItemName);
        key.sync();
        return key.status() == QSettings::NoError;
    }
    if (!isOn)
        return !QFile::exists(place()) || QFile::remove(place());
    QSaveFile file(place());
    return QDir().mkpath(QFileInfo(place()).path()) && file.open(QFile::WriteOnly)
           && file.write(content().toUtf8()) >= 0 && file.flush() && file.commit();
}

} // namespace aik
