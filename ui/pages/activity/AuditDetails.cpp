#include "ui/pages/activity/AuditDetails.h"

#include "ui/models/JsonText.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

AuditDetails::AuditDetails()
    : m_outcome(new Badge)
    , m_repeat(button("tryAgain", tr("Try again"), ButtonKind::Normal, "play"))
    , m_reason(new Notice("eventReason"))
    , m_facts(new Facts("eventFacts"))
    , m_arguments(new CodeBlock("eventArguments", tr("Arguments"), CodeBlock::Syntax::Json))
    , m_altered(new Label({}, TextStyle::Small))
{
    m_altered->setObjectName("eventAltered");
    connect(m_repeat, &QPushButton::clicked, this, [this] { emit repeatWanted(*m_errand); });
    setLayout(column({row({m_outcome, Item::spring(), m_repeat}), m_reason, m_facts,
                      column({field(tr("Arguments"), m_arguments), m_altered}), Item::spring()},
                     16));
}

void AuditDetails::present(const AuditRow& event, const Settings& settings)
{
    m_errand = Errand::repeating(event, settings);
    m_repeat->setVisible(m_errand.has_value());
    const Status status = Wording::status(event.outcome);
    m_outcome->setStatus(status);
    if (!event.reason.empty())
        m_reason->present(status.tone, toQString(event.reason));
    else if (event.outcome == Outcome::Unknown)
        m_reason->present(status.tone, tr("This change was sent, and no answer has been seen."),
                          tr("Check with the service before you repeat it."));
    else
        m_reason->hide();

    m_facts->setFacts(
        {{tr("Time"), Wording::exactMoment(event.time)},
         {tr("Who"), Wording::actor(event)},
         {tr("Through"), event.client.empty() ? Wording::via(event.via) : toQString(event.client)},
         {tr("Service"), toQString(event.service)},
         {tr("Action"), toQString(event.action)},
         {tr("Status"), event.status > 0 ? QString::number(event.status) : QString()},
         {tr("Cause"), toQString(event.code)},
         {tr("Took"), event.duration.count() > 0 ? Wording::duration(event.duration) : QString()},
         {tr("Requests"), event.count > 1 ? Wording::count(event.count) : QString()},
         {tr("Row"), QString::number(event.id)}});

    if (const QString arguments = indentedJson(event.arguments); arguments != m_arguments->text())
        m_arguments->setText(arguments);
    QStringList notes;
    if (event.argumentsMasked)
        notes << tr("Secrets were masked before this was stored.");
    if (event.argumentsCut)
        notes << tr("Long values were cut before this was stored.");
    m_altered->setTextOrHide(notes.join(' '));
}

} // namespace aik::ui
