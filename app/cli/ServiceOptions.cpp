#include "ServiceOptions.h"

#include "KeyPrompt.h"
#include "admin/Verdicts.h"
#include "services/relay/Preset.h"

namespace aik::cli {
namespace {

void refuseUnless(bool suits, bool isGiven, const char* option)
{
    if (isGiven && !suits)
        throw WrongCall(
            {"option_unsuitable", Text::tr("%1 does not apply to this kind of service.").arg(option)});
}

} // namespace

void ServiceKeyOptions::declare(CLI::App& command, bool isRequired)
{
    auto* group = command.add_option_group("Key", "Where the service key comes from");
    group->add_flag("--key-stdin", fromStdin,
                    "Ask for it, or read it from a pipe, and keep it in the keychain");
    group->add_option("--key-env", variable, "The connector finds it in this variable")->type_name("VAR");
    group->add_option("--key-file", file, "The connector finds it in this file")->type_name("F");
    group->require_option(isRequired ? 1 : 0, 1);
}

std::optional<KeyInput> ServiceKeyOptions::read() const
{
    if (fromStdin)
        return Secret::fromPasted(readKeyFromStdin()).orThrow();
    if (variable)
        return KeyLocation{KeyLocation::Kind::Variable, *variable};
    if (file)
        return KeyLocation{KeyLocation::Kind::File, *file};
    return std::nullopt;
}

KeyInput ServiceKeyOptions::readRequired() const
{
    return read().value();
}

void SourceOptions::declare(CLI::App& command, bool isNew)
{
    auto* group =
        command.add_option_group("Source", isNew ? "What the service is" : "A new place for the service");
    group->add_option("--folder", folder, "A folder of Markdown pages")->type_name("DIR");
    group->add_option("--docs-site", docsSite, "A docs site with the /api/ai/v1 API")->type_name("URL");
    group->add_option("--openapi", openApi, "A REST API, by its OpenAPI document")->type_name("FILE_OR_URL");
    group->add_option("--mcp", mcp, "A remote MCP server")->type_name("URL");
    if (isNew) {
        std::vector<std::string> presets;
        for (const Preset& known : Preset::all())
            presets.push_back(known.name);
        group->add_option("--preset", preset, "A known provider's MCP server")
            ->type_name(joined(presets, "|"));
        group->add_flag("--manual", isManual, "The connector's own manual");
    }
    group->require_option(isNew ? 1 : 0, 1);
    command.add_option("--spec", spec, "The docs site's own OpenAPI document")->type_name("FILE_OR_URL");
    command.add_option("--base-url", baseUrl, "Another address for the REST API or preset")->type_name("URL");
    addChoice<OpenApiMode>(command, "--mode", mode,
                           "A tool for each operation, or three that explore them (the default above 40)");
    addRepeatable(command, "--tag", tags, "T", "Offer only the operations with these tags");
    if (!isNew)
        command.add_flag("--all-tags", takesAllTags, "Offer the operations of every tag again")
            ->excludes("--tag");
}

QString SourceOptions::document() const
{
    const std::optional<std::string>& location = openApi ? openApi : spec;
    if (location && trimmed(*location).empty())
        throw WrongCall({"document_not_found", Text::tr("The name of the OpenAPI document is empty.")});
    return toQString(location.value_or(""));
}

Source SourceOptions::kind() const
{
    if (isManual)
        return ManualSource();
    if (folder)
        return FolderSource();
    if (docsSite)
        return DocsSiteSource();
    if (openApi)
        return OpenApiSource();
    if (mcp)
        return McpSource();
    const Preset& known = *typed(Preset::named(preset.value_or("")));
    return McpSource{known.address, known.name};
}

void SourceOptions::applyTo(Source& source) const
{
    auto* pages = std::get_if<FolderSource>(&source);
    auto* site = std::get_if<DocsSiteSource>(&source);
    auto* api = std::get_if<OpenApiSource>(&source);
    auto* server = std::get_if<McpSource>(&source);
    const bool isPreset = server != nullptr && !server->preset.empty();
    refuseUnless(pages != nullptr, folder.has_value(), "--folder");
    refuseUnless(site != nullptr, docsSite.has_value(), "--docs-site");
    refuseUnless(site != nullptr, spec.has_value(), "--spec");
    refuseUnless(api != nullptr, openApi.has_value(), "--openapi");
    refuseUnless(api != nullptr, mode.has_value(), "--mode");
    refuseUnless(api != nullptr, !tags.empty() || takesAllTags, "--tag");
    refuseUnless(server != nullptr, mcp.has_value(), "--mcp");
    refuseUnless(api != nullptr || isPreset, baseUrl.has_value(), "--base-url");

    if (folder)
        pages->path = toQString(*folder);
    if (docsSite)
        site->url = typed(parseAddress(*docsSite));
    if (spec)
        site->spec = document();
    if (mcp)
        server->url = typed(parseAddress(*mcp));
    if (baseUrl && isPreset)
        server->url = Preset::named(server->preset).orThrow()->addressAt(typed(parseAddress(*baseUrl)));
    if (api == nullptr)
        return;
    if (openApi)
        api->document = document();
    if (baseUrl) {
        api->baseUrl = typed(parseAddress(*baseUrl));
        api->baseUrlIsChosen = true;
    }
    api->mode = mode.value_or(api->mode);
    if (!tags.empty() || takesAllTags)
        api->tags = tags;
}

void LimitOptions::declare(CLI::App& command, bool isNew)
{
    addRepeatable(command, "--block", blocked, "PATTERN", "Never call these paths; * matches anything");
    if (!isNew)
        addRepeatable(command, "--unblock", unblocked, "PATTERN", "Take a --block pattern away");
    command
        .add_option("--send-as", keyPattern,
                    "How the key is sent, such as “X-Api-Key: {key}” or “?token={key}”; or auto")
        ->type_name("PATTERN");
    command.add_option("--ca-file", caFile, "An extra certificate authority to trust")->type_name("F");
    command.add_option("--timeout", timeout, "How long a call may take, such as 90s or 5m")
        ->type_name("SPAN");
    command.add_option("--result-limit", resultKibibytes, "Where a REST result is cut, in KiB")
        ->type_name("N")
        ->check(CLI::Range(std::size_t{1}, limits::upstreamReply / limits::kibibyte).description(""));
}

void LimitOptions::applyTo(ServiceDefinition& definition) const
{
    std::vector<std::string>& patterns = definition.blockedPaths;
    for (const std::string& pattern : unblocked) {
        if (std::erase(patterns, trimmed(pattern)) == 0)
            throw WrongCall({"block_unknown", Text::tr("The service has no pattern “%1”.").arg(pattern),
                             Text::tr("“aik service list --json” shows its patterns.")});
    }
    for (const std::string& pattern : blocked) {
        if (std::find(patterns.begin(), patterns.end(), trimmed(pattern)) == patterns.end())
            patterns.emplace_back(trimmed(pattern));
    }
    if (keyPattern && equalsIgnoringCase(trimmed(*keyPattern), "auto"))
        definition.keyStyle.reset();
    else if (keyPattern)
        definition.keyStyle = typed(KeyStyle::from(*keyPattern));
    if (caFile)
        definition.caFile = toQString(*caFile);
    if (timeout)
        definition.timeout = typed(parseSpan(*timeout));
    if (resultKibibytes)
        definition.resultLimit = *resultKibibytes * limits::kibibyte;
}

void VerdictOptions::declare(CLI::App& command)
{
    addRepeatable(command, "--verdict", asTyped, "WHAT=read|write|auto",
                  "Say whether a tool, or a route such as “POST /search”, changes data");
}

void VerdictOptions::resolve(Session& session, const std::string& service, const ApiDocument* api)
{
    const SettingsPtr settings = session.settings();
    const auto& stored = settings->service(service).orThrow()->rules.verdicts;
    for (const std::string_view verdict : asTyped) {
        const std::size_t equals = verdict.rfind('=');
        const std::string_view word = trimmed(verdict.substr(equals + 1));
        const std::optional<Effect> effect = enumNamed<Effect>(word);
        if (equals == std::string_view::npos || (!effect && !equalsIgnoringCase(word, "auto")))
            throw WrongCall({"verdict_invalid", Text::tr("A verdict ends in =read, =write or =auto.")});
        std::string subject(trimmed(verdict.substr(0, equals)));
        if (!stored.contains(subject) && subject.find('/') == std::string::npos)
            session.checkToolNames(service, {subject});
        else if (!stored.contains(subject))
            subject = typed(spelledRoute(subject, api));
        resolved[subject] = effect;
    }
}

void VerdictOptions::applyTo(ServiceRules& rules) const
{
    for (const auto& [subject, effect] : resolved) {
        if (effect)
            rules.verdicts[subject] = *effect;
        else
            rules.verdicts.erase(subject);
    }
}

} // namespace aik::cli
