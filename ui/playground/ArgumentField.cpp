#include "ui/playground/ArgumentField.h"

#include "base/Strings.h"
#include "ui/playground/Errand.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {
namespace {

/// "This or null" is how many servers say "optional".
const Json& withoutNull(const Json& schema)
{
    const Json& choices = member(schema, "anyOf");
    const bool isOptional =
        choices.is_array() && choices.size() == 2 && stringMember(choices[1], "type") == "null";
    return isOptional ? choices[0] : schema;
}

} // namespace

ArgumentField::ArgumentField(std::string name, const Json& schema, bool isRequired)
    : m_name(std::move(name))
{
    const QString caption = toQString(m_name);
    QWidget* control = named(makeControl(withoutNull(schema)), "argument_" + caption, caption);
    setLayout(column({field(isRequired ? tr("%1 (required)").arg(caption) : caption, control,
                            toQString(stringMember(schema, "description")).simplified().left(400))}));
    setFocusProxy(control);
}

QWidget* ArgumentField::makeControl(const Json& schema)
{
    const Json& types = member(schema, "type");
    const Json& type = types.is_array() && types.size() == 2 && types[1] == "null" ? types[0] : types;
    const Json choices = type == "boolean" ? Json::array({true, false}) : member(schema, "enum");
    const auto shown = [](const Json& value) {
        return toQString(value.is_string() ? value.get<std::string>() : dumpJson(value));
    };
    if (choices.is_array()) {
        m_shape = Shape::Choice;
        m_choice = comboBox({}, {});
        m_choice->addItem(tr("Not given"), QString());
        for (const Json& choice : choices)
            m_choice->addItem(shown(choice), toQString(dumpJson(choice)));
        connect(m_choice, &QComboBox::activated, this, [this] { m_isEdited = true; });
        return m_choice;
    }
    m_shape = type == "string"                        ? Shape::Text
              : type == "integer" || type == "number" ? Shape::Number
                                                      : Shape::Structure;
    if (const Json& fallback = member(schema, "default"); !fallback.is_null())
        m_placeholder = tr("Default: %1").arg(shown(fallback));
    else if (m_shape != Shape::Text)
        m_placeholder = m_shape == Shape::Number
                            ? tr("A number")
                            : tr("JSON, such as %1").arg(type == "array" ? R"(["a", "b"])" : R"({"a": 1})");
    m_text = lineEdit({}, {}, m_placeholder);
    m_text->setMaxLength(int(limits::requestBody));
    connect(m_text, &QLineEdit::textEdited, this, [this] { m_isEdited = true; });
    return m_text;
}

void ArgumentField::setValue(const std::string* json, bool mayBeAltered)
{
    m_isEdited = false;
    const QString given = json ? toQString(*json) : QString();
    if (m_choice) {
        if (m_choice->findData(given) < 0)
            m_choice->addItem(given, given);
        return choose(m_choice, given);
    }
    const Result<Json> parsed = parseJson(json ? *json : "null");
    const bool isString = parsed && parsed->is_string();
    const bool isLost = mayBeAltered && isString && holdsAuditMark(*json);
    m_text->setPlaceholderText(isLost ? tr("Enter it again") : m_placeholder);
    m_text->setText(isLost                               ? QString()
                    : isString && m_shape == Shape::Text ? toQString(parsed->get<std::string>())
                                                         : given);
}

Result<std::string> ArgumentField::value() const
{
    if (m_choice)
        return m_choice->currentData().toString().toStdString();
    if (m_shape == Shape::Text)
        return m_text->text().isEmpty() ? std::string() : quoteJson(m_text->text().toStdString());
    const std::string text = m_text->text().trimmed().toStdString();
    const Result<Json> parsed = parseJson(text);
    if (text.empty() || (parsed && (m_shape == Shape::Structure || parsed->is_number())))
        return text;
    if (m_shape == Shape::Number)
        return Error{"argument_invalid", Text::tr("%1 must be a number.").arg(m_name),
                     Text::tr("Write it like 12 or 0.5.")};
    return Error{"argument_invalid", Text::tr("%1 must be written as JSON.").arg(m_name),
                 parsed.error().summary};
}

} // namespace aik::ui
