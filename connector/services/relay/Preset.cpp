#include "services/relay/Preset.h"

#include "base/Redaction.h"
#include "base/Strings.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace aik {
namespace {

using Strings = std::vector<std::string>;
using StringsByName = std::map<std::string, Strings>;

Preset readPreset(const QFileInfo& path)
{
    QFile file(path.filePath());
    const Json data = Json::parse(file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "");
    Preset preset{.name = path.baseName().toStdString(),
                  .title = toQString(stringMember(data, "title")),
                  .keyPrefixes = data.value("keyPrefixes", Strings()),
                  .address = QUrl(toQString(stringMember(data, "address"))),
                  .keyTestTool = stringMember(data, "keyTestTool")};
    for (const auto& line : member(data, "whereToGetKey").items())
        preset.whereToGetKeyByLanguage[toQString(line.key())] = toQString(line.value().get<std::string>());
    for (const auto& tool : member(data, "tools").items()) {
        preset.offWith[tool.key()] = stringMember(tool.value(), "offWith");
        preset.tools[tool.key()] = {
            .effect = enumNamed<Effect>(stringMember(tool.value(), "effect")).value_or(Effect::Write),
            .scopes = tool.value().value("scopes", Strings()),
            .cost = tool.value().value("cost", 1)};
    }
    preset.statusByWords = data.value("statusByWords", std::map<std::string, int>());
    preset.toolsBehindResources = data.value("toolsBehindResources", StringsByName());
    preset.toolsBehindPromptArguments = data.value("toolsBehindPromptArguments", StringsByName());
    if (const Json& routes = member(data, "routes"); routes.is_object())
        preset.routes = {stringMember(routes, "tool"), routes.value("readingPosts", Strings()),
                         routes.value("writingGets", Strings()), routes.value("blocked", Strings())};
    return preset;
}

} // namespace

QString Preset::whereToGetKey(const QLocale& locale) const
{
    const auto found = whereToGetKeyByLanguage.find(locale.name().section('_', 0, 0));
    return found == whereToGetKeyByLanguage.end() ? whereToGetKeyByLanguage.at("en") : found->second;
}

QUrl Preset::addressAt(const QUrl& base) const
{
    QUrl url = base;
    if (url.path().isEmpty() || url.path() == u"/")
        url.setPath(address.path());
    return url;
}

std::optional<int> Preset::statusMeantBy(std::string_view complaint) const
{
    // What the Python SDK and FastMCP put before a tool's own words.
    static const QRegularExpression preamble(R"(^\s*(Error (executing|calling) tool \S+: )?)");
    const QString words = toQString(utf8Prefix(complaint, 500)).remove(preamble);
    for (const auto& [start, status] : statusByWords) {
        if (words.startsWith(toQString(start), Qt::CaseInsensitive))
            return status;
    }
    return std::nullopt;
}

const std::vector<Preset>& Preset::all()
{
    static const std::vector<Preset> presets = [] {
        std::vector<Preset> found;
        for (const QFileInfo& file : QDir(":/presets").entryInfoList(QDir::Files, QDir::Name))
            found.push_back(readPreset(file));
        return found;
    }();
    return presets;
}

Result<const Preset*> Preset::named(std::string_view name)
{
    Strings known;
    for (const Preset& preset : all()) {
        if (equalsIgnoringCase(preset.name, trimmed(name)))
            return &preset;
        known.push_back(preset.name);
    }
    return Error{"preset_unknown", Text::tr("There is no preset named %1.").arg(name),
                 Text::tr("Choose one of these: %1.").arg(joined(known))};
}

const Preset* Preset::of(const McpSource& source)
{
    const auto found = std::ranges::find(all(), source.preset, &Preset::name);
    return found == all().end() ? nullptr : &*found;
}

const Preset* Preset::matching(const QUrl& address, std::string_view key)
{
    for (const Preset& preset : all()) {
        if (preset.address.host() == address.host())
            return &preset;
    }
    if (key.starts_with(accessKeyPrefix))
        return nullptr;
    const auto found = std::ranges::find_if(all(), [key](const Preset& preset) {
        return std::ranges::any_of(preset.keyPrefixes,
                                   [key](const auto& prefix) { return key.starts_with(prefix); });
    });
    return found == all().end() ? nullptr : &*found;
}

} // namespace aik
