#include "clients/Destination.h"

#include "base/Origin.h"
#include "store/Settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace aik {
namespace {

void fillEntryForm(Json& form, const std::map<std::string_view, std::string>& values)
{
    if (form.is_structured()) {
        for (Json& part : form)
            fillEntryForm(part, values);
        return;
    }
    auto& text = form.get_ref<std::string&>();
    for (const auto& [mark, value] : values) {
        if (const std::size_t at = text.find(mark); at != std::string::npos) {
            text.replace(at, mark.size(), value);
            return;
        }
    }
}

} // namespace

Destination Destination::of(const Profile& profile, std::uint16_t port)
{
    const QString suffix = Machine::current().platform == Platform::Windows ? ".exe" : "";
    const QString dataHome = qEnvironmentVariable("XDG_DATA_HOME");
    const bool dataHasMoved =
        !dataHome.isEmpty() && QDir(dataHome) != QDir(QDir::homePath() + "/.local/share");
    return {port, QCoreApplication::applicationDirPath() + "/aik" + suffix, profile.folder(),
            !dataHasMoved && QDir(profile.folder()) == QDir(Profile::defaultFolder())};
}

Json Destination::entryFor(const AiApp& app, Transport transport, const Secret& key) const
{
    Json entry = app.entryForm(transport);
    fillEntryForm(entry, {{"{url}", endpointUrl(port)},
                          {"{key}", key.reveal()},
                          {"{aik}", QDir::toNativeSeparators(program).toStdString()}});
    if (transport == Transport::Launcher && !profileIsDefault)
        entry["env"][profileVariable] = QDir::toNativeSeparators(profile).toStdString();
    return entry;
}

bool Destination::isAt(const QUrl& url) const
{
    static const QRegularExpression paths("^(/ai/v1)?/mcp/?$");
    return url.scheme() == "http" && isLoopback(url) && url.port() == port
           && paths.match(url.path()).hasMatch();
}

std::optional<Error> Destination::faultOf(const AiApp& app, const ServerEntry& entry) const
{
    const Text repair = Text::tr("Repair the entry, then restart %1.").arg(app.name());
    if (entry.transport() == Transport::Http) {
        const QUrl url(toQString(entry.url));
        if (!app.supports(Transport::Http))
            return Error{"entry_needs_launcher",
                         Text::tr("%1 cannot use an entry with an address.").arg(app.name()), repair};
        if (isAt(url))
            return std::nullopt;
        return Error{"entry_address_stale",
                     Text::tr("%1 calls %2, but the connector is at %3.")
                         .arg(app.name())
                         .arg(url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery))
                         .arg(endpointUrl(port)),
                     repair};
    }

    const QFileInfo launcher(entry.command);
    if (launcher.isRelative() || !launcher.isFile() || !launcher.isExecutable())
        return Error{"launcher_missing",
                     Text::tr("%1 starts %2, and there is no program at that path.")
                         .arg(app.name())
                         .arg(entry.command),
                     repair};
    const QString namedProfile = toQString(stringMember(entry.environment, profileVariable));
    if (entry.arguments.empty() || entry.arguments.front() != "stdio"
        || (namedProfile.isEmpty() ? !profileIsDefault : QDir(namedProfile) != QDir(profile)))
        return Error{"launcher_misdirected",
                     Text::tr("%1 starts the launcher with settings that do not lead to this connector.")
                         .arg(app.name()),
                     repair};
    if (launcher != QFileInfo(program))
        return Error{
            "launcher_other_install",
            Text::tr("%1 starts another copy of the connector, at %2.").arg(app.name()).arg(entry.command),
            repair};
    return std::nullopt;
}

} // namespace aik
