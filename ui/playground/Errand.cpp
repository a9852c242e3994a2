#include "ui/playground/Errand.h"

namespace aik::ui {

Errand Errand::of(const std::string& service, ContentKind kind, const ContentEntry& entry)
{
    if (kind == ContentKind::Resource)
        return {.kind = Kind::Resource,
                .service = service,
                .name = entry.id,
                .schema = R"({"properties":{"uri":{"type":"string"}},"required":["uri"]})",
                .arguments = dumpJson({{"uri", entry.id}})};
    Json schema{{"required", Json::array()}};
    for (const Json& argument : entry.arguments) {
        const std::string& name = stringMember(argument, "name");
        schema["properties"][name] = {{"type", "string"},
                                      {"description", stringMember(argument, "description")}};
        if (member(argument, "required") == true)
            schema["required"].push_back(name);
    }
    return {.kind = Kind::Prompt, .service = service, .name = entry.id, .schema = dumpJson(schema)};
}

std::optional<Errand> Errand::repeating(const AuditRow& row, const Settings& settings)
{
    if (row.tool.empty() || !row.action.starts_with("ai.") || !settings.service(row.service))
        return std::nullopt;
    const Grant* grant = settings.grantWithId(row.grantId);
    return Errand{.service = row.service,
                  .serviceKey = grant ? grant->serviceKey : "",
                  .name = row.tool,
                  .arguments = row.arguments,
                  .isAltered = row.argumentsMasked || row.argumentsCut};
}

Message Errand::requestWith(const RawObject& given) const
{
    if (kind == Kind::Resource)
        return Message::request(1, "resources/read", given);
    RawObject params;
    params.set("name", quoteJson(name));
    params.set("arguments", given.dump());
    return Message::request(1, kind == Kind::Tool ? "tools/call" : "prompts/get", params);
}

bool holdsAuditMark(std::string_view text)
{
    return text.find(maskedMark) != std::string_view::npos || text.find(cutMark) != std::string_view::npos;
}

} // namespace aik::ui
