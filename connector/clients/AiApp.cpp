#include "clients/AiApp.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace aik {

AiApp::AiApp(std::string id, Json data)
    : m_id(std::move(id))
    , m_data(std::move(data))
{
}

const std::vector<AiApp>& AiApp::all()
{
    static const std::vector<AiApp> apps = [] {
        std::vector<AiApp> found;
        for (const QFileInfo& description : QDir(":/apps").entryInfoList()) {
            QFile file(description.filePath());
            if (file.open(QFile::ReadOnly))
                found.push_back(
                    {description.baseName().toStdString(), *parseJson(file.readAll().toStdString())});
        }
        std::ranges::sort(found, {}, [](const AiApp& app) { return app.m_data.at("order").get<int>(); });
        return found;
    }();
    return apps;
}

Result<const AiApp*> AiApp::named(std::string_view id)
{
    std::vector<std::string> known;
    for (const AiApp& app : all()) {
        if (equalsIgnoringCase(app.id(), trimmed(id)))
            return &app;
        known.push_back(app.id());
    }
    return Error{"app_unknown", Text::tr("There is no AI app called “%1”.").arg(id),
                 Text::tr("Choose one of these: %1.").arg(joined(known))};
}

Text AiApp::name() const
{
    return hasConfigFile() ? Text::verbatim(stringMember(m_data, "name")) : Text::tr("Another app");
}

ConfigFormat AiApp::format() const
{
    return {enumNamed<Syntax>(stringMember(m_data, "syntax")).value_or(Syntax::Json),
            stringMember(m_data, "root")};
}

const Json& AiApp::entryForm(Transport transport) const
{
    return member(m_data, transport == Transport::Http ? "httpEntry" : "launcherEntry");
}

const Json& AiApp::listFor(std::string_view key, const Machine& machine) const
{
    const Json& lists = member(m_data, key);
    return member(lists, lists.contains("all") ? "all" : nameOf(machine.platform));
}

ConfigPlace AiApp::placeOn(const Machine& machine) const
{
    enum class Evidence { None, Named, FolderExists, InUse };
    ConfigPlace best;
    Evidence bestEvidence = Evidence::None;
    for (const Json& file : listFor("files", machine)) {
        const QString pattern =
            toQString(file.is_string() ? file.get<std::string>() : stringMember(file, "path"));
        const std::optional<QString> path = machine.resolve(pattern);
        if (!path)
            continue;
        // A packaged app reads only its own copy, so the package's folder decides even before it holds a
        // file.
        const Evidence evidence = pattern.contains('*') || QFileInfo::exists(*path) ? Evidence::InUse
                                  : QFileInfo(*path).dir().exists()                 ? Evidence::FolderExists
                                                                                    : Evidence::Named;
        if (evidence <= bestEvidence)
            continue;
        const bool takesHttp = supports(Transport::Http) && member(file, "launcherOnly") != true;
        best = {*path, takesHttp ? Transport::Http : Transport::Launcher};
        bestEvidence = evidence;
    }
    return best;
}

bool AiApp::isInstalledOn(const Machine& machine) const
{
    const Json& signs = listFor("installedAt", machine);
    const std::string& program = stringMember(m_data, "program");
    return std::any_of(signs.begin(), signs.end(),
                       [&](const Json& sign) {
                           const auto path = machine.resolve(toQString(sign.get<std::string>()));
                           return path && QFileInfo::exists(*path);
                       })
           || (!program.empty() && machine.hasProgram(toQString(program)));
}

} // namespace aik
