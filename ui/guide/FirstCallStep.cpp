#include "ui/guide/FirstCallStep.h"

#include "ui/widgets/Card.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

FirstCallStep::FirstCallStep(Backend& backend, const AiApp& app, std::string service, Timestamp since)
    : GuideStep(4, "firstCallStep", tr("Try it out"), tr("This page turns green by itself when it works."),
                tr("Done"))
    , m_backend(backend)
    , m_app(app)
    , m_service(std::move(service))
    , m_since(since)
    , m_state(new Notice("guideState"))
{
    const QString name = app.name().translated();
    const QString question = sampleQuestion();
    auto* card = new Card(tr("Quit %1 completely, reopen it and ask this").arg(name),
                          tr("Closing its window may not be enough: choose Quit in its menu."));
    card->add(divider());
    card->add(row({new IconView("spark", Tone::Accent, 36),
                   {(new Label(question, TextStyle::Strong))->selectable(), 1},
                   copyButton("copyQuestion", tr("Copy the question"), [question] { copyText(question); })},
                  12));
    add(card);
    add(m_state);
    present({}, false);
    refreshOn(&backend, &Backend::trafficChanged);
    refreshOn(&backend.server(), &ServerControl::stateChanged);
}

void FirstCallStep::submit()
{
    if (m_works)
        emit finished();
    else
        emit skipped();
}

QString FirstCallStep::sampleQuestion() const
{
    const ServiceConfig* service = m_backend.service(m_service);
    const Source source = service ? service->definition.source : Source();
    const QString question = std::holds_alternative<ManualSource>(source)
                                 ? tr("Search “%1” and tell me how to revoke a key in AIK Connector.")
                             : std::holds_alternative<FolderSource>(source)
                                 ? tr("List my notes in “%1” and tell me what they are about.")
                                 : tr("Use “%1” to look something up, and tell me what you find.");
    return question.arg(toQString(m_service));
}

void FirstCallStep::refresh()
{
    const auto& grants = m_backend.settings().grants;
    const auto grant = std::ranges::find_if(grants, [this](const Grant& each) {
        return each.app == m_app.id() && each.service == m_service && !each.revoked;
    });
    if (m_works || grant == grants.end())
        return;
    const GrantUsage* usage = m_backend.usageOf(*grant);
    const AuditFilter filter{.grantId = grant->id, .since = m_since};
    m_backend.query<std::vector<AuditRow>>(
        this, [filter](Workspace& workspace) { return workspace.audit().list(filter, 50); },
        [this, hasCalledIn = usage && usage->lastUsed >= m_since](Result<std::vector<AuditRow>> rows) {
            rows ? present(*rows, hasCalledIn) : m_state->present(rows.error());
        });
}

void FirstCallStep::present(const std::vector<AuditRow>& rows, bool hasCalledIn)
{
    const QString name = m_app.name().translated();
    const auto success = std::ranges::find_if(
        rows, [](const AuditRow& row) { return !row.tool.empty() && row.outcome == Outcome::Ok; });
    const auto failure = std::ranges::find_if(rows, [](const AuditRow& row) { return !row.reason.empty(); });
    const ServerState& server = m_backend.serverState();
    if (success != rows.end()) {
        m_works = true;
        cancelButton()->hide();
        setTitle(tr("You are all set"), tr("Activity shows everything that your AI does from now on."));
        return m_state->present(Tone::Good,
                                tr("It works: %1 has just used %2.").arg(name, toQString(m_service)),
                                tr("It asked for %1.").arg(toQString(success->tool)));
    }
    if (server.phase == ServerState::Phase::Failed && server.problem)
        m_state->present(*server.problem);
    else if (failure != rows.end())
        m_state->present(Tone::Warning, tr("%1 has asked, but it did not work.").arg(name),
                         toQString(failure->reason));
    else if (hasCalledIn)
        return m_state->present(Tone::Accent, tr("%1 has found the connector.").arg(name),
                                tr("Now ask it the question."));
    else
        m_state->present(Tone::Neutral, tr("Waiting for %1…").arg(name), tr("Nothing has arrived yet."));
    m_state->offer(tr("Find out why"), [this] {
        emit skipped();
        emit sectionWanted(Section::Health);
    });
}

} // namespace aik::ui
