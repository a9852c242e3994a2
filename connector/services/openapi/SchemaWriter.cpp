#include "services/openapi/SchemaWriter.h"

#include "base/EnumNames.h"
#include "services/openapi/ParameterStyles.h"

#include <algorithm>
#include <set>

namespace aik {
namespace {

/// Keeps a tool's definition well within the depth that JSON readers accept.
constexpr std::size_t mostOpenSchemas = 20;

bool listHolds(const Json& list, const Json& value)
{
    return std::find(list.begin(), list.end(), value) != list.end();
}

void writeType(const Json& schema, Json& out)
{
    constexpr auto known = names("string", "number", "integer", "boolean", "array", "object", "null");
    Json types = Json::array();
    for (const std::string& written : stringsOf(member(schema, "type"))) {
        const std::string type = lowerAscii(written);
        if (std::find(known.begin(), known.end(), type) == known.end())
            return;
        if (!listHolds(types, type))
            types.push_back(type);
    }
    if (!types.empty())
        out["type"] = types.size() == 1 ? types[0] : types;
}

void writeBounds(const Json& schema, Json& out)
{
    for (const char* count : {"minLength", "maxLength", "minItems", "maxItems"}) {
        if (const Json& value = member(schema, count); value.is_number_integer() && value >= 0)
            out[count] = value;
    }
    for (const auto& [bound, exclusive] :
         {std::pair("minimum", "exclusiveMinimum"), {"maximum", "exclusiveMaximum"}}) {
        if (member(schema, exclusive).is_number())
            out[exclusive] = member(schema, exclusive);
        if (member(schema, bound).is_number())
            out[member(schema, exclusive) == true ? exclusive : bound] = member(schema, bound);
    }
}

void allowNull(Json& schema)
{
    if (const auto type = schema.find("type"); type != schema.end() && !listHolds(*type, "null")) {
        *type = type->is_array() ? *type : Json::array({*type});
        type->push_back("null");
    }
    if (const auto values = schema.find("enum"); values != schema.end() && !listHolds(*values, nullptr))
        values->push_back(nullptr);
    if (const auto options = schema.find("anyOf"); options != schema.end())
        options->push_back({{"type", "null"}});
}

void addRequired(Json& schema, const std::vector<std::string>& added)
{
    const auto before = stringsOf(member(schema, "required"));
    std::set<std::string> all(before.begin(), before.end());
    all.insert(added.begin(), added.end());
    if (!all.empty())
        schema["required"] = all;
}

/// Where both have a keyword, the first one's stays.
void mergeInto(Json& first, Json second)
{
    if (first.contains("properties") || second.contains("properties")) {
        first.erase("additionalProperties");
        second.erase("additionalProperties");
    }
    for (const auto& keyword : second.items()) {
        if (keyword.key() == "required") {
            addRequired(first, stringsOf(keyword.value()));
        } else if (!first.contains(keyword.key())) {
            first[keyword.key()] = std::move(keyword.value());
        } else if (keyword.key() == "properties") {
            for (const auto& property : keyword.value().items())
                mergeInto(*first["properties"].emplace(property.key(), Json::object()).first,
                          std::move(property.value()));
        }
    }
}

/// Read-only members carry a mark until `allOf` is merged, since another part may require them.
void dropReadOnlyMembers(Json& schema)
{
    const auto members = schema.find("properties");
    if (members == schema.end())
        return;
    std::set<std::string> dropped;
    for (auto each = members->begin(); each != members->end();) {
        if (each->contains("readOnly"))
            dropped.insert(each.key());
        each = each->contains("readOnly") ? members->erase(each) : std::next(each);
    }
    if (dropped.empty())
        return;
    auto required = stringsOf(member(schema, "required"));
    std::erase_if(required, [&](const std::string& name) { return dropped.contains(name); });
    schema.erase("required");
    schema.erase("additionalProperties");
    addRequired(schema, required);
}

void finishSchema(Json& schema)
{
    dropReadOnlyMembers(schema);
    schema.erase("readOnly");
    // Some AI apps refuse a list whose items are not described.
    if (listHolds(member(schema, "type"), "array") && !schema.contains("items"))
        schema["items"] = Json::object();
    for (const char* keyword : {"items", "additionalProperties"}) {
        if (member(schema, keyword).is_object())
            finishSchema(schema[keyword]);
    }
    for (const char* keyword : {"properties", "anyOf"}) {
        if (const auto children = schema.find(keyword); children != schema.end())
            std::for_each(children->begin(), children->end(), finishSchema);
    }
}

} // namespace

SchemaWriter::SchemaWriter(References& references, int levels, std::size_t bytes)
    : m_references(references)
    , m_levels(levels)
    , m_bytesLeft(bytes)
{
}

void SchemaWriter::spend(std::size_t bytes)
{
    if (bytes > m_bytesLeft)
        throw TooLarge();
    m_bytesLeft -= bytes;
}

Json SchemaWriter::write(const Json& schema, int level)
{
    spend(20);
    Json out = Json::object();
    if (!schema.is_object())
        return out;
    if (m_open.size() >= mostOpenSchemas || std::find(m_open.begin(), m_open.end(), &schema) != m_open.end())
        return {{"description", "Nested in the same way as the enclosing value."}};

    m_open.push_back(&schema);
    if (!stringMember(schema, "$ref").empty()) {
        out = writeReference(schema, level);
    } else {
        writeType(schema, out);
        writeBounds(schema, out);
    }
    if (level <= m_levels && !schema.contains("$ref")) {
        writeEnum(schema, out);
        writeMembers(schema, out, level);
        writeAlternatives(schema, out, level);
    }
    writeDescription(schema, out, level);
    if (member(schema, "nullable") == true || member(schema, "x-nullable") == true)
        allowNull(out);
    if (member(schema, "readOnly") == true)
        out["readOnly"] = true;
    m_open.pop_back();
    if (m_open.empty())
        finishSchema(out);
    return out;
}

Json SchemaWriter::writeReference(const Json& schema, int level)
{
    m_references.resolve(schema);
    Json out = write(m_references.target(stringMember(schema, "$ref")), level);
    // Members beside a reference add to it, in OpenAPI 3.1.
    if (schema.contains("properties") && level <= m_levels) {
        Json added = Json::object();
        writeMembers(schema, added, level);
        mergeInto(out, std::move(added));
    }
    return out;
}

void SchemaWriter::writeEnum(const Json& schema, Json& out)
{
    constexpr std::size_t mostValues = 300;
    const Json constant = schema.contains("const") ? Json::array({schema["const"]}) : Json();
    const Json& listed = constant.is_null() ? listMember(schema, "enum") : constant;
    if (listed.size() > mostValues)
        return;
    const Json& type = member(out, "type");
    Json values = Json::array();
    for (const Json& value : listed) {
        // Documents often list a list's items here, or numbers as text; such a list would refuse all calls.
        if (value.is_structured() || type == "array" || (value.is_string() && !allowsType(out, "string")))
            return;
        const Json typed = type == "string" && !value.is_null() ? Json(scalarText(value)) : value;
        spend(scalarText(typed).size() + 3);
        if (!listHolds(values, typed))
            values.push_back(typed);
    }
    if (!values.empty())
        out["enum"] = std::move(values);
}

void SchemaWriter::writeMembers(const Json& schema, Json& out, int level)
{
    if (member(schema, "items").is_object() && !schema.contains("prefixItems"))
        out["items"] = write(schema["items"], level);
    if (level == m_levels)
        return;
    for (const auto& property : objectMember(schema, "properties").items()) {
        spend(property.key().size());
        out["properties"][property.key()] = write(property.value(), level + 1);
    }
    const auto required = stringsOf(listMember(schema, "required"));
    for (const std::string& name : required)
        spend(name.size() + 3);
    addRequired(out, required);
    const Json& others = member(schema, "additionalProperties");
    if (schema.contains("patternProperties") || schema.contains("anyOf") || schema.contains("oneOf"))
        return;
    if (others == false)
        out["additionalProperties"] = false;
    else if (others.is_object() && !others.empty())
        out["additionalProperties"] = write(others, level + 1);
}

void SchemaWriter::writeAlternatives(const Json& schema, Json& out, int level)
{
    // Options that were cut short may overlap, which `oneOf` would refuse.
    for (const Json& option : listMember(schema, schema.contains("oneOf") ? "oneOf" : "anyOf"))
        out["anyOf"].push_back(write(option, level));
    for (const Json& part : listMember(schema, "allOf"))
        mergeInto(out, write(part, level));
}

void SchemaWriter::writeDescription(const Json& schema, Json& out, int level)
{
    if (level > 2)
        return;
    std::string text = shortened(stringMember(schema, "description"), level <= 1 ? 500 : 200);
    // As keywords, a format or pattern that a validator does not know makes it refuse the whole schema.
    for (const char* keyword : {"format", "pattern"}) {
        const std::string& rule = stringMember(schema, keyword);
        if (!rule.empty() && rule.size() <= 200 && allowsType(out, "string"))
            text += (text.empty() ? "(" : " (") + (keyword + (": " + rule)) + ")";
    }
    spend(text.size());
    if (!text.empty())
        out["description"] = std::move(text);
    const Json& usual = member(schema, "default");
    if (usual.is_number() || usual.is_boolean()
        || (usual.is_string() && stringMember(schema, "default").size() < 100))
        out["default"] = usual;
}

bool allowsType(const Json& schema, std::string_view type)
{
    const Json& types = member(schema, "type");
    if (!types.is_null() && !listHolds(types, type) && !(type == "integer" && listHolds(types, "number")))
        return false;
    if (types.is_null() && type != "null" && (schema.contains("properties") || schema.contains("items")))
        return type == (schema.contains("items") ? "array" : "object");
    const Json& options = listMember(schema, "anyOf");
    return options.empty() || std::any_of(options.begin(), options.end(), [&](const Json& each) {
               return allowsType(each, type);
           });
}

} // namespace aik
