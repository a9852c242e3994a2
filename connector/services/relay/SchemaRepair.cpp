#include "services/relay/SchemaRepair.h"

#include "base/Strings.h"

#include <QRegularExpression>
#include <QUrl>

namespace aik {
namespace {

constexpr std::array schemaCombinators{"allOf", "anyOf", "oneOf"};

/// What a `$ref` points to inside `root`, or null.
const Json* targetOfReference(const Json& root, const std::string& reference)
{
    if (!reference.starts_with('#'))
        return nullptr;
    try {
        const QByteArray pointer =
            QByteArray::fromPercentEncoding(QByteArray::fromStdString(reference.substr(1)));
        return &root.at(Json::json_pointer(pointer.toStdString()));
    } catch (const Json::exception&) {
        return nullptr;
    }
}

bool isTypeName(const Json& name)
{
    static const Json known{"object", "array", "string", "number", "integer", "boolean", "null"};
    return std::find(known.begin(), known.end(), name) != known.end();
}

bool isSubschema(const Json& value)
{
    return value.is_object() || value.is_boolean();
}

template <typename Test>
bool isListOf(const Json& value, Test test)
{
    return value.is_array() && std::all_of(value.begin(), value.end(), test);
}

/// Clients compile patterns as JavaScript in Unicode mode, which lacks these escapes, groups and flags.
bool isPortablePattern(const Json& pattern)
{
    static const QRegularExpression foreign(
        R"(^(?:[^\\(]|\\[-^$\\.*+?()[\]{}|/dDsSwWbBfnrtvcxupPk\d]|\((?!\?[^:=!<]))*+.)",
        QRegularExpression::DotMatchesEverythingOption);
    if (!pattern.is_string())
        return false;
    QString text = toQString(pattern.get_ref<const std::string&>());
    // PCRE lacks only JavaScript's \u.
    return !foreign.match(text).hasMatch() && QRegularExpression(text.replace("\\u", "\\x")).isValid();
}

bool isUsableKeyword(const std::string& keyword, const Json& value, const Json& root)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> keywords) {
        return std::ranges::find(keywords, keyword) != keywords.end();
    };
    if (keyword == "$ref")
        return value.is_string() && targetOfReference(root, value.get<std::string>()) != nullptr;
    if (keyword == "type")
        return isTypeName(value) || (isListOf(value, isTypeName) && !value.empty());
    if (keyword == "required")
        return isListOf(value, [](const Json& name) { return name.is_string(); });
    if (keyword == "enum")
        return value.is_array() && !value.empty();
    if (isOneOf({"allOf", "anyOf", "oneOf", "prefixItems"}))
        return isListOf(value, isSubschema) && !value.empty();
    if (isOneOf({"properties", "patternProperties", "$defs", "definitions"}))
        return value.is_object();
    if (isOneOf({"additionalProperties", "not"}))
        return isSubschema(value);
    if (isOneOf({"title", "description", "format", "pattern", "$schema"}))
        return value.is_string();
    if (isOneOf({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength",
                 "maxLength", "minItems", "maxItems"}))
        return value.is_number();
    return keyword != "items" || isSubschema(value) || value.is_array();
}

void forEachSubschema(Json& schema, const std::function<void(Json&)>& visit)
{
    for (const char* keyword :
         {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}) {
        if (member(schema, keyword).is_object())
            std::for_each(schema[keyword].begin(), schema[keyword].end(), visit);
    }
    for (const char* keyword : {"allOf", "anyOf", "oneOf", "prefixItems", "items", "additionalProperties",
                                "not", "if", "then", "else", "contains", "propertyNames"}) {
        if (member(schema, keyword).is_array())
            std::for_each(schema[keyword].begin(), schema[keyword].end(), visit);
        else if (schema.contains(keyword))
            visit(schema[keyword]);
    }
}

/// Applies `repair` to `schema` and to each schema inside it.
void repairEverywhere(Json& schema, const std::function<void(Json&)>& repair)
{
    if (!isSubschema(schema))
        schema = Json::object();
    if (schema.is_boolean())
        return;
    repair(schema);
    forEachSubschema(schema, [&](Json& inner) { repairEverywhere(inner, repair); });
}

Json withUsableKeywords(const Json& root)
{
    Json repaired = root;
    repairEverywhere(repaired, [&](Json& schema) {
        for (auto keyword = schema.begin(); keyword != schema.end();)
            keyword =
                isUsableKeyword(keyword.key(), *keyword, root) ? std::next(keyword) : schema.erase(keyword);
    });
    return repaired;
}

/// Legacy clients want an object for each of the root's properties, though `true` is a schema too.
void spellOutBooleanProperties(Json& schema)
{
    if (!schema.contains("properties"))
        return;
    for (Json& property : schema["properties"]) {
        if (property.is_boolean())
            property = property == true ? Json::object() : Json{{"not", Json::object()}};
    }
}

/// Gives a root of combinators or a reference the properties of all its branches.
class RootFlattener {
public:
    explicit RootFlattener(const Json& root)
        : m_root(root)
    {
        collect(root, true);
    }

    void applyTo(Json& schema) const
    {
        schema["properties"] = Json::object();
        for (const auto& [name, forms] : m_forms)
            schema["properties"][name] = forms.size() == 1 ? forms.front() : Json{{"anyOf", forms}};
        if (!m_required.empty())
            schema["required"] = m_required;
    }

private:
    void collect(const Json& branch, bool alwaysApplies)
    {
        if (!branch.is_object() || !m_seen.insert(&branch).second || m_seen.size() > mostBranches)
            return;
        for (const auto& property : member(branch, "properties").items()) {
            Json& forms = m_forms[property.key()];
            if (std::find(forms.begin(), forms.end(), property.value()) == forms.end())
                forms.push_back(property.value());
        }
        for (const Json& name : member(branch, "required")) {
            if (alwaysApplies && name.is_string())
                m_required.insert(name.get<std::string>());
        }
        if (const Json* target = targetOfReference(m_root, stringMember(branch, "$ref")))
            collect(*target, alwaysApplies);
        for (const std::string_view combinator : schemaCombinators) {
            for (const Json& inner : member(branch, combinator))
                collect(inner, alwaysApplies && combinator == "allOf");
        }
    }

    static constexpr std::size_t mostBranches = 500;
    const Json& m_root;
    std::set<const Json*> m_seen;
    std::map<std::string, Json> m_forms;
    std::set<std::string> m_required;
};

bool allowsAnObject(const Json& type)
{
    return type.is_null() || std::find(type.begin(), type.end(), "object") != type.end();
}

} // namespace

std::optional<Json> repairedInputSchema(const Json& schema)
{
    if (!schema.is_null() && !isSubschema(schema))
        return std::nullopt;
    Json repaired = schema.is_object() ? withUsableKeywords(schema) : Json::object();
    if (!allowsAnObject(member(repaired, "type")))
        return std::nullopt;
    repaired["type"] = "object";

    Json flat = repaired;
    std::size_t removed = flat.erase("$ref");
    for (const char* combinator : schemaCombinators)
        removed += flat.erase(combinator);
    if (removed > 0) {
        RootFlattener(repaired).applyTo(flat);
        // A reference may have led into a branch that is gone.
        repaired = withUsableKeywords(flat);
    }
    spellOutBooleanProperties(repaired);
    repairEverywhere(repaired, [](Json& inner) {
        if (stringMember(inner, "type") == "array" && !inner.contains("items"))
            inner["items"] = Json::object();
    });
    return repaired;
}

Json repairedOutputSchema(const Json& schema)
{
    Json repaired = withUsableKeywords(schema);
    spellOutBooleanProperties(repaired);
    repairEverywhere(repaired, [](Json& inner) {
        if (inner.contains("pattern") && !isPortablePattern(inner["pattern"]))
            inner.erase("pattern");
        if (!inner.contains("type"))
            inner.erase("nullable");
    });
    return repaired;
}

} // namespace aik
