#include "services/openapi/BodyExample.h"

namespace aik {
namespace {

class ExampleMaker {
public:
    ExampleMaker(References& references, ExampleUse use)
        : m_references(references)
        , m_hiddenBy(use == ExampleUse::Request ? "readOnly" : "writeOnly")
    {
    }

    /// The start of an example that the document gives.
    Json copy(const Json& value)
    {
        --m_valuesLeft;
        if (value.is_string())
            return shortened(value.get_ref<const std::string&>(), 200);
        if (!value.is_structured())
            return value;
        Json out = value.is_array() ? Json::array() : Json::object();
        for (auto each = value.begin(); each != value.end() && m_valuesLeft > 0; ++each) {
            if (value.is_object())
                out[shortened(each.key(), 100)] = copy(*each);
            else if (out.size() < 2)
                out.push_back(copy(*each));
            else
                break;
        }
        return out;
    }

    Json invent(const Json& node, int level)
    {
        if (--m_valuesLeft < 0)
            return {};
        const Json& schema = m_references.resolve(node);
        for (const char* keyword : {"example", "const", "default"}) {
            if (!member(schema, keyword).is_null())
                return copy(schema[keyword]);
        }
        for (const char* keyword : {"examples", "enum"}) {
            if (!listMember(schema, keyword).empty())
                return copy(schema[keyword][0]);
        }
        if (schema.contains("properties") || schema.contains("allOf"))
            return inventObject(schema, level);
        for (const char* keyword : {"oneOf", "anyOf"}) {
            if (!listMember(schema, keyword).empty())
                return invent(schema[keyword][0], level);
        }
        if (!schema.contains("items"))
            return placeholder(schema);
        Json item = level < deepestLevel ? invent(schema["items"], level) : Json();
        return item.is_null() ? Json::array() : Json::array({std::move(item)});
    }

private:
    static constexpr int deepestLevel = 3;

    Json inventObject(const Json& schema, int level)
    {
        Json out = Json::object();
        for (const Json& part : listMember(schema, "allOf")) {
            if (m_valuesLeft <= 0)
                break;
            Json made = invent(part, level);
            if (made.is_object())
                out.update(made);
            else if (!made.is_null())
                return made;
        }
        for (const auto& property : objectMember(schema, "properties").items()) {
            if (level >= deepestLevel || m_valuesLeft <= 0)
                break;
            if (member(property.value(), m_hiddenBy) == true)
                --m_valuesLeft;
            else
                out[shortened(property.key(), 100)] = invent(property.value(), level + 1);
        }
        return out;
    }

    static Json placeholder(const Json& schema)
    {
        const Json& types = member(schema, "type");
        const Json& type = types.is_array() && !types.empty() ? types[0] : types;
        if (type == "string")
            return stringMember(schema, "format").empty() ? "string"
                                                          : shortened(stringMember(schema, "format"), 40);
        if (type == "integer" || type == "number")
            return 0;
        if (type == "boolean")
            return false;
        if (type == "array")
            return Json::array();
        return type == "object" ? Json::object() : Json();
    }

    References& m_references;
    const char* m_hiddenBy;
    int m_valuesLeft = 100;
};

} // namespace

std::string exampleOf(References& references, const Json& holder, ExampleUse use)
{
    const auto example = attempt([&]() -> Json {
        ExampleMaker maker(references, use);
        if (holder.contains("example"))
            return maker.copy(holder["example"]);
        const Json& examples = objectMember(holder, "examples");
        // Swagger 2 lists examples by media type, OpenAPI 3 by name.
        if (examples.contains("application/json"))
            return maker.copy(examples["application/json"]);
        if (!examples.empty() && references.resolve(examples.front()).contains("value"))
            return maker.copy(references.resolve(examples.front())["value"]);
        return maker.invent(member(holder, "schema"), 0);
    });
    return !example || example->is_null() ? std::string() : dumpJson(*example);
}

} // namespace aik
