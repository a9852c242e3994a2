#include "clients/PastedService.h"

#include "admin/ServiceAdmin.h"
#include "base/Redaction.h"
#include "clients/PlainKey.h"

#include <QProcess>
#include <QRegularExpression>

namespace aik {
namespace {

Failure unusableSnippet(const Text& summary)
{
    return Failure({"snippet_unusable", summary, Text::tr("Paste the service's key or web address alone.")});
}

/// By name. Vendors print a whole config, the list of servers, one named server, or the entry alone.
Json serversInSnippet(const std::string& text)
{
    const auto read = [](const std::string& config, const ConfigFormat& format) {
        const Result<ConfigDocumentPtr> document = ConfigDocument::parse(config, format);
        return document ? (*document)->servers() : Json();
    };
    for (const std::string& object : {text, '{' + text + "\n}"}) {
        for (const AiApp& app : AiApp::all()) {
            ConfigFormat format = app.hasConfigFile() ? app.format() : ConfigFormat{.root = "mcpServers"};
            if (Json servers = read(object, format); !servers.empty())
                return servers;
        }
        const Json inner = read("{\"servers\":" + object + "\n}", {Syntax::Jsonc, "servers"});
        if (!inner.empty())
            return inner.front().is_object() && inner.back().is_object() ? inner : Json{{"", inner}};
    }
    return {};
}

/// A command such as `claude mcp add … URL --header …` has the arguments that `mcp-remote` takes.
Json serverInCommand(const QString& command)
{
    static const QRegularExpression lineBreak(R"(\\?\r?\n)");
    Json arguments = Json::array();
    for (const QString& word :
         QProcess::splitCommand(QString(command).replace(lineBreak, " ").replace('\'', '"')))
        arguments.push_back(word == "-H" ? "--header" : word.toStdString());
    return {{"", {{"command", "mcp-remote"}, {"args", arguments}}}};
}

PastedService readSnippet(const Json& servers)
{
    if (servers.empty())
        throw unusableSnippet(
            Text::tr("These setup instructions are incomplete, or in a form that we cannot read."));
    if (servers.size() > 1)
        throw unusableSnippet(Text::tr("These setup instructions name several services."));
    const PlainKey found = PlainKey::of(servers.begin().key(), ServerEntry::from(servers.front()));
    if (found.url.host().isEmpty())
        throw unusableSnippet(Text::tr("These setup instructions name no web address. A program that runs on "
                                       "your computer cannot be added as a service."));
    if (found.obstacle && found.obstacle->code == "move_unsupported")
        throw Failure({"snippet_unusable", found.obstacle->summary});
    static const QRegularExpression standIn(R"([<>{}\[\]*]|\.\.\.|(?i:your[-_]|xxxx)|^[A-Z_]+$)");
    return {.address = parseAddress(found.url.toString().toStdString()).orThrow(),
            .key = toQString(found.key.reveal()).contains(standIn) ? Secret() : found.key,
            .name = found.entryName,
            .keyStyle = found.keyStyle};
}

PastedService readPaste(std::string_view pasted)
{
    static const QRegularExpression fence(R"(^```\w*\s|```$)");
    static const QRegularExpression config(R"(^\[|\{\s*["/])");
    static const QRegularExpression address(R"(^["'<]?(https?://\S+?)["'>]?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression command(R"(\s["']?https?://)");
    const QString text = toQString(trimmed(withoutBom(pasted))).remove(fence).trimmed();
    if (const QRegularExpressionMatch match = address.match(text); match.hasMatch())
        return {.address = parseAddress(match.captured(1).toStdString()).orThrow()};
    if (text.contains(config))
        return readSnippet(serversInSnippet(text.toStdString()));
    if (text.contains(command))
        return readSnippet(serverInCommand(text));
    return {.key = Secret::fromPasted(text.toStdString()).orThrow()};
}

} // namespace

Result<PastedService> PastedService::from(std::string_view text)
{
    return attempt([&] {
        PastedService found = readPaste(text);
        if (found.key.reveal().starts_with(accessKeyPrefix))
            throw Failure({"key_is_ours",
                           Text::tr("This is an access key, which AIK Connector made for an AI app."),
                           Text::tr("Paste the key that the service itself gave you.")});
        found.preset = Preset::matching(found.address, found.key.reveal());
        if (found.address.isEmpty() && found.preset != nullptr)
            found.address = found.preset->address;
        return found;
    });
}

} // namespace aik
