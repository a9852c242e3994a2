#include "services/relay/ToolRepair.h"

#include "services/relay/SchemaRepair.h"

namespace aik {
namespace {

bool isIconList(const Json& icons)
{
    return icons.is_array() && std::all_of(icons.begin(), icons.end(), [](const Json& icon) {
               return member(icon, "src").is_string();
           });
}

/// Clients check these members' types for the list as a whole, and do not take null for absent.
void dropMistypedMembers(RawObject& definition, const Json& parsed)
{
    for (const char* name : {"title", "description"}) {
        if (!member(parsed, name).is_string())
            definition.erase(name);
    }
    for (const char* name : {"annotations", "execution", "_meta", "outputSchema"}) {
        if (!member(parsed, name).is_object())
            definition.erase(name);
    }
    if (!isIconList(member(parsed, "icons")))
        definition.erase("icons");

    const Json& annotations = member(parsed, "annotations");
    if (!annotations.is_object())
        return;
    Json kept = annotations;
    for (const char* hint : {"readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"}) {
        if (!member(kept, hint).is_boolean())
            kept.erase(hint);
    }
    if (!member(kept, "title").is_string())
        kept.erase("title");
    if (kept.size() != annotations.size())
        definition.set("annotations", dumpJson(kept));
}

/// Models' APIs take `[A-Za-z0-9_.-]{1,64}` for the names of arguments.
std::string acceptedArgumentName(std::string name)
{
    constexpr std::size_t longest = 64;
    const auto isRefused = [](unsigned char c) {
        return c > 127 || (std::isalnum(c) == 0 && c != '_' && c != '.' && c != '-');
    };
    std::replace_if(name.begin(), name.end(), isRefused, '_');
    return name.empty() ? "_" : name.substr(0, longest);
}

Result<ArgumentNames> renameArguments(Json& schema)
{
    ArgumentNames renamed;
    const Json& properties = member(schema, "properties");
    for (const auto& property : properties.items()) {
        const std::string shown = acceptedArgumentName(property.key());
        if (shown != property.key()
            && (properties.contains(shown) || !renamed.emplace(shown, property.key()).second))
            return Error{"tool_unusable",
                         Text::tr("AI apps do not accept the name of its argument %1.").arg(property.key())};
    }
    for (const auto& [shown, original] : renamed) {
        Json property = std::move(schema["properties"][original]);
        schema["properties"].erase(original);
        schema["properties"][shown] = std::move(property);
        if (schema.contains("required"))
            std::replace(schema["required"].begin(), schema["required"].end(), Json(original), Json(shown));
    }
    return renamed;
}

} // namespace

Result<ArgumentNames> repairTool(RawObject& definition, const Json& parsed, bool forModernApp)
{
    dropMistypedMembers(definition, parsed);

    const Json& givenInput = member(parsed, "inputSchema");
    auto input = repairedInputSchema(givenInput);
    if (!input)
        return Error{"tool_unusable", Text::tr("Its arguments are not described as an object.")};
    auto renamed = renameArguments(*input);
    if (*input != givenInput)
        definition.set("inputSchema", dumpJson(*input));

    if (const Json& givenOutput = member(parsed, "outputSchema"); givenOutput.is_object()) {
        const Json output = repairedOutputSchema(givenOutput);
        if (!forModernApp && stringMember(output, "type") != "object")
            definition.erase("outputSchema");
        else if (output != givenOutput)
            definition.set("outputSchema", dumpJson(output));
    }
    return renamed;
}

} // namespace aik
