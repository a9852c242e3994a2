#include "gateway/ToolReview.h"

namespace aik {
namespace {

/// {"<tool>": {"accepted": <definition, absent for a new tool>, "writes": <bool>}}
constexpr const char* reviewDocument = "reviewed-tools";

Json definitionOf(const Tool& tool)
{
    return parseJson(tool.definition, 4 * limits::jsonDepth).orThrow();
}

Json acceptedEntry(const Tool& tool)
{
    return {{"accepted", definitionOf(tool)}, {"writes", tool.intent.effect == Effect::Write}};
}

Json readReviewed(SettingsStore& settings, const std::string& service)
{
    const auto text = settings.document(service, reviewDocument).orThrow();
    return text ? parseJson(*text, 5 * limits::jsonDepth).orThrow() : Json();
}

} // namespace

Result<ToolReview> reviewTools(SettingsStore& settings, const std::string& service, const Catalog& catalog)
{
    return attempt([&] {
        const Json stored = readReviewed(settings, service);
        Json additions = Json::object();
        ToolReview review;
        for (const Tool& tool : catalog.tools()) {
            if (stored.is_null()) {
                additions[tool.name] = acceptedEntry(tool);
                continue;
            }
            const Json& entry = member(stored, tool.name);
            const bool hasWritten = member(entry, "writes") == true;
            if (tool.intent.effect == Effect::Write && !hasWritten)
                additions[tool.name]["writes"] = true;
            const bool isHeld = hasWritten && tool.intent.effect == Effect::Read;
            if (isHeld)
                review.heldAsWrites.insert(tool.name);
            const Json& accepted = member(entry, "accepted");
            if (const Json definition = definitionOf(tool); isHeld || accepted != definition)
                review.changes.push_back(
                    {tool.name, accepted.is_null() ? "" : dumpJson(accepted, 2), dumpJson(definition, 2)});
        }
        if (!additions.empty())
            settings
                .change([&](SettingsEdit& edit) {
                    Json reviewed = readReviewed(settings, service);
                    reviewed.update(additions, true);
                    if (edit.before().service(service))
                        edit.putDocument(service, reviewDocument, dumpJson(reviewed));
                })
                .orThrow();
        return review;
    });
}

Result<> acceptToolChanges(Workspace& workspace, const std::string& service, const Catalog& catalog,
                           const std::vector<std::string>& tools)
{
    return workspace.administer([&](SettingsEdit& edit) {
        const std::string& name = edit.before().service(service).orThrow()->name();
        Json reviewed = readReviewed(workspace.settings(), name);
        for (const std::string& each : tools) {
            const Tool* tool = catalog.find(each);
            if (tool == nullptr)
                throw Failure({"tool_unknown", Text::tr("The service has no tool named “%1”.").arg(each)});
            reviewed[each] = acceptedEntry(*tool);
        }
        edit.putDocument(name, reviewDocument, dumpJson(reviewed));
        return AdminAction{"admin.tools.accept", name, {{"tools", tools}}};
    });
}

} // namespace aik
