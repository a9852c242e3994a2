#include "ui/playground/ArgumentForm.h"

#include "ui/models/JsonText.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ArgumentForm::ArgumentForm()
    : Card(tr("Arguments"))
    , m_view(new Segments("argumentView", tr("Show the arguments as"), {tr("Form"), "JSON"}))
    , m_form(boxed(column({}, 12)))
    , m_remark(new Label({}, TextStyle::Muted))
    , m_raw(named(new QPlainTextEdit, "rawArguments", tr("Arguments as JSON")))
{
    m_raw->setFont(fontFor(TextStyle::Code));
    m_raw->setTabChangesFocus(true);
    m_raw->setMinimumHeight(200);
    addToHeading(m_view);
    add(m_form);
    add(m_remark);
    add(m_raw);
    m_raw->hide();
    connect(m_view, &Segments::chosen, this, [this](int view) {
        Result<RawObject> values = entered();
        if (!values) {
            m_view->setCurrent(m_shown);
            emit refused(values.error());
            return;
        }
        m_values = std::move(*values);
        showView(View(view));
    });
}

void ArgumentForm::present(const Errand& errand)
{
    clearLayout(m_form->layout());
    m_fields.clear();
    const Result<Json> parsed = parseJson(errand.schema, 4 * limits::jsonDepth);
    const Json schema = parsed ? *parsed : Json();
    const Json& required = member(schema, "required");
    for (const bool wantsRequired : {true, false}) {
        for (const auto& property : member(schema, "properties").items()) {
            if ((std::find(required.begin(), required.end(), property.key()) != required.end())
                != wantsRequired)
                continue;
            m_fields << new ArgumentField(property.key(), property.value(), wantsRequired);
            m_form->layout()->addWidget(m_fields.last());
        }
    }
    m_values = RawObject::split(errand.arguments).value_or(RawObject());
    m_isAltered = errand.isAltered;
    showView(Fields);
    if (!m_fields.isEmpty())
        m_fields.first()->setFocus();
}

Result<RawObject> ArgumentForm::arguments() const
{
    Result<RawObject> values = entered();
    const Result<Json> parsed = values ? parseJson(values->dump()) : values.error();
    if (!parsed)
        return parsed.error();
    std::vector<std::string> lost;
    for (const auto& value : parsed->items()) {
        if (m_isAltered && holdsAuditMark(value.key() + dumpJson(value.value())))
            lost.push_back(value.key());
    }
    if (lost.empty())
        return values;
    return Error{"argument_altered", Text::tr("Enter this again first: %1.").arg(joined(lost)),
                 Text::tr("The activity log masked or cut it, so it is not what was sent.")};
}

Result<RawObject> ArgumentForm::entered() const
{
    return attempt([this] {
        if (m_shown == Raw) {
            const std::string text = m_raw->toPlainText().trimmed().toStdString();
            if (!text.empty() && !parseJson(text, limits::jsonDepth - 2).orThrow().is_object())
                throw Failure({"json_invalid", Text::tr("The arguments must be a JSON object.")});
            return RawObject::split(text.empty() ? "{}" : text).value_or(RawObject());
        }
        RawObject values = m_values;
        for (const ArgumentField* each : m_fields) {
            if (!each->isEdited())
                continue;
            const std::string value = each->value().orThrow();
            value.empty() ? values.erase(each->name()) : values.set(each->name(), value);
        }
        return values;
    });
}

void ArgumentForm::showView(View view)
{
    m_shown = view;
    m_view->setCurrent(view);
    RawObject others = m_values;
    for (ArgumentField* each : std::as_const(m_fields)) {
        each->setValue(m_values.find(each->name()), m_isAltered);
        others.erase(each->name());
    }
    m_raw->setPlainText(indentedJson(m_values.dump()));
    m_raw->setVisible(view == Raw);
    m_form->setVisible(view == Fields && !m_fields.isEmpty());
    m_remark->setTextOrHide(view == Raw ? QString()
                            : others.dump() != "{}"
                                ? tr("More arguments will be sent. Choose JSON to see them.")
                            : m_fields.isEmpty() ? tr("It names no arguments.")
                                                 : QString());
}

} // namespace aik::ui
