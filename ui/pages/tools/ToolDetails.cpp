#include "ui/pages/tools/ToolDetails.h"

#include "base/RawObject.h"
#include "ui/models/JsonText.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ToolDetails::ToolDetails()
    : m_change(new Notice("toolChange"))
    , m_accept(button("acceptChange", tr("Accept the change"), ButtonKind::Normal, "check"))
    , m_diff(new CodeBlock("toolDiff", tr("What changed"), CodeBlock::Syntax::Diff))
    , m_description((new Label)->selectable())
    , m_isOn(new Switch("toolOn", tr("Offer this tool")))
    , m_offWith(new Label({}, TextStyle::Small))
    , m_verdict(comboBox("toolVerdict", tr("Treat it as")))
    , m_verdictField(field(tr("Treat it as"), m_verdict, tr("Read-only keys can call only tools that read.")))
    , m_routes(column({}, 0))
    , m_routesField(field(tr("Your verdicts on routes"), routeEditor(),
                          tr("Other routes read where their method is GET or HEAD.")))
    , m_facts(new Facts("toolFacts"))
    , m_schema(new CodeBlock("toolSchema", tr("Arguments"), CodeBlock::Syntax::Json))
{
    m_description->setObjectName("toolDescription");
    m_offWith->setObjectName("toolOffWith");
    m_schema->setMaximumLines(24);
    QPushButton* trier = button("tryTool", tr("Try it"), ButtonKind::Primary, "play");
    connect(trier, &QPushButton::clicked, this, [this] { emit trialWanted(m_tool); });
    setLayout(column(
        {row({trier, Item::spring()}), m_change, m_diff, m_accept,
         column({settingRow(tr("Offer this tool"), tr("When off, no key sees it."), m_isOn), m_offWith}),
         m_verdictField, m_routesField, divider(), m_description, m_facts, field(tr("Arguments"), m_schema),
         Item::spring()},
        16));
    connect(m_accept, &QPushButton::clicked, this, [this] { emit changeAccepted(m_tool); });
    connect(m_isOn, &Switch::clicked, this, [this](bool isOn) { emit switched(m_tool, isOn); });
    connect(m_verdict, &QComboBox::activated, this, [this](int index) {
        emit judged(m_verdictSubject,
                    index == 0 ? std::nullopt : std::optional(Effect(m_verdict->currentData().toInt())));
    });
}

QWidget* ToolDetails::routeEditor()
{
    QLineEdit* route = lineEdit("verdictRoute", tr("Method and route"), "POST /people/search");
    const auto judge = [this, route](const QString& objectName, const QString& text, Effect verdict) {
        QPushButton* made = button(objectName, text);
        made->setEnabled(false);
        connect(route, &QLineEdit::textChanged, made,
                [made](const QString& typed) { made->setEnabled(typed.simplified().contains(" /")); });
        connect(made, &QPushButton::clicked, this, [this, route, verdict] {
            emit judged(route->text().simplified().toStdString(), verdict);
            route->clear();
        });
        return made;
    };
    return boxed(column({m_routes, route,
                         flow({judge("routeReads", tr("It only reads"), Effect::Read),
                               judge("routeWrites", tr("It writes"), Effect::Write)})}));
}

void ToolDetails::present(const ToolList& tools, const ToolList::Entry& entry, const ServiceConfig& service,
                          const Settings& settings)
{
    const Tool& tool = *entry.tool;
    const auto& verdicts = service.rules.verdicts;
    m_tool = tool.name;
    m_verdictSubject = verdicts.contains(tool.intent.route) ? tool.intent.route : tool.name;
    presentChange(tools, entry);
    m_description->setTextOrHide(entry.description.left(8000));
    m_isOn->setChecked(!tool.isOffIn(service.rules.toolsOff));
    m_isOn->setDisabled(service.rules.toolsOff.contains(tool.offWith));
    m_offWith->setTextOrHide(
        tools.offer().catalog->describeOffWith(tool.offWith.empty() ? tool.name : tool.offWith).translated());

    const bool readsUnjudged = tools.effectOf(entry, {}) == Effect::Read;
    setOptions(m_verdict, {{readsUnjudged ? tr("Automatic: it reads") : tr("Automatic: it writes"), -1},
                           {tr("It only reads"), int(Effect::Read)},
                           {tr("It writes"), int(Effect::Write)}});
    const auto verdict = verdicts.find(m_verdictSubject);
    choose(m_verdict, verdict == verdicts.end() ? -1 : int(verdict->second));
    m_verdictField->setHidden(tool.intentDependsOnArguments && verdict == verdicts.end());
    m_routesField->setVisible(tool.intentDependsOnArguments);
    presentRoutes(service.rules);

    m_facts->setFacts(
        {{tr("Route"), toQString(tool.intent.route)},
         {tr("Scope"), toQString(joined(tool.intent.scopes))},
         {tr("Cost"), Wording::count(tool.intent.cost)},
         {tr("Open to"), ToolList::keysThatMayUse({&tool}, service, settings, *tools.offer().review)}});
    const std::optional<RawObject> definition = RawObject::split(tool.definition);
    const std::string* input = definition ? definition->find("inputSchema") : nullptr;
    if (const QString schema = indentedJson(input ? *input : "{}"); schema != m_schema->text())
        m_schema->setText(schema);
}

void ToolDetails::presentChange(const ToolList& tools, const ToolList::Entry& entry)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_change, m_diff, m_accept})
        part->setVisible(entry.change != nullptr);
    if (!entry.change)
        return;
    if (tools.offer().review->heldAsWrites.contains(m_tool))
        m_change->present(Tone::Warning, tr("This tool used to write, and now says that it only reads."),
                          tr("It counts as a write until you accept the change."));
    else if (entry.change->before.empty())
        m_change->present(Tone::Accent, tr("The server has added this tool."));
    else
        m_change->present(Tone::Accent, tr("The server has changed this tool."),
                          tr("A key that always allowed it will ask again."));
    m_diff->setText(lineDiff(indentedJson(entry.change->before), indentedJson(entry.change->after)));
}

void ToolDetails::presentRoutes(const ServiceRules& rules)
{
    clearLayout(m_routes);
    for (const auto& verdict : rules.verdicts) {
        const QString route = toQString(verdict.first);
        if (!route.contains(" /"))
            continue;
        QPushButton* remover =
            iconButton("removeVerdict", "close", tr("Remove the verdict on %1").arg(route));
        connect(remover, &QPushButton::clicked, this,
                [this, subject = verdict.first] { emit judged(subject, std::nullopt); });
        m_routes->addLayout(row({{(new Label(route, TextStyle::Code))->elided(Qt::ElideMiddle), 1},
                                 new Badge(Wording::status(verdict.second)),
                                 remover}));
    }
}

} // namespace aik::ui
