#include "ui/guide/AccessStep.h"

#include "ui/widgets/Layouts.h"

namespace aik::ui {
namespace {

QLayout* toolGroup(const QString& heading, const QStringList& names, const Status& look)
{
    constexpr qsizetype mostShown = 16;
    QLayout* badges = flow({}, 4);
    for (const QString& name : names.mid(0, mostShown))
        badges->addWidget(
            new Badge({look.tone, name.size() > 40 ? name.left(39) + "…" : name, look.iconName}));
    if (names.size() > mostShown)
        badges->addWidget(
            new Badge({Tone::Neutral, AccessStep::tr("%L1 more").arg(names.size() - mostShown), "plus"}));
    return column({new Label(heading.arg(names.size()), TextStyle::Strong), badges});
}

} // namespace

AccessStep::AccessStep(Backend& backend, std::string service, const QString& finding)
    : GuideStep(2, "accessStep", tr("What may your AI do?"),
                tr("Whatever these tools find in %1 is sent to the company behind your AI app.")
                    .arg(toQString(service)),
                tr("Continue"))
    , m_backend(backend)
    , m_service(std::move(service))
    , m_access(new AccessChoice)
    , m_tools(column({}, 12))
{
    if (!finding.isEmpty())
        notice()->present(Tone::Good, tr("It works."), finding);
    QWidget* tools = boxed(m_tools);
    tools->setObjectName("guideTools");
    m_access->add(divider());
    m_access->add(tools);
    add(m_access);
    m_tools->addWidget(new Label(tr("Asking the service…"), TextStyle::Muted));
    connect(m_access, &AccessChoice::chosen, this, &AccessStep::showTools);
    if (const ServiceConfig* config = backend.service(m_service)) {
        backend.server().offer(*config, this, [this](Result<Offer> offer) {
            if (const std::optional<Error> problem = offer ? offer->catalog->problem : offer.error())
                notice()->present(*problem, Tone::Warning);
            m_offer = offer ? *offer : Offer();
            showTools();
        });
    }
}

void AccessStep::submit()
{
    emit chosen(m_access->access());
}

void AccessStep::showTools()
{
    const ServiceConfig* service = m_backend.service(m_service);
    clearLayout(m_tools);
    if (!service || !m_offer.catalog)
        return;
    const Permissions permissions{m_access->access()};
    const Policy policy(service->rules, permissions, m_offer.review->heldAsWrites);
    QStringList allowed;
    QStringList asking;
    QStringList refused;
    for (const Tool& tool : m_offer.catalog->tools()) {
        const QString name = toQString(tool.name);
        const auto file = [&](const Result<Clearance>& clearance, const QString& shown) {
            (!clearance ? refused : *clearance == Clearance::Allowed ? allowed : asking) << shown;
        };
        file(policy.judgeUnseen(tool),
             tool.intentDependsOnArguments ? tr("%1 (to look up)").arg(name) : name);
        if (tool.intentDependsOnArguments)
            file(policy.judge(tool, {Effect::Write}), tr("%1 (to change)").arg(name));
    }
    if (!allowed.isEmpty())
        m_tools->addLayout(toolGroup(tr("Tools that it may use: %L1"), allowed, {Tone::Good, {}, "check"}));
    if (!asking.isEmpty())
        m_tools->addLayout(
            toolGroup(tr("Tools that it must ask you for: %L1"), asking, {Tone::Warning, {}, "help"}));
    if (!refused.isEmpty())
        m_tools->addLayout(
            toolGroup(tr("Tools that it may not use: %L1"), refused, {Tone::Neutral, {}, "blocked"}));
}

} // namespace aik::ui
