#include "ui/pages/doctor/DoctorCard.h"

#include "doctor/Doctor.h"
#include "doctor/Report.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

DoctorCard::DoctorCard(Backend& backend)
    : Card(tr("Doctor"),
           tr("Follows the way from your AI apps to their tools, and names the first broken link."))
    , m_backend(backend)
    , m_remedies(new Remedies(backend, this))
    , m_check(button("runDoctor", tr("Check now")))
    , m_copy(button("copyReport", tr("Copy report"), ButtonKind::Quiet, "copy"))
    , m_service(comboBox("doctorService", tr("Service")))
    , m_time(new Label({}, TextStyle::Muted))
    , m_choice(boxed(row({m_service, {m_time->elided(), 1}, m_copy}, 12)))
    , m_chain(new ChainView)
    , m_finding(new Notice("doctorFinding"))
{
    setObjectName("doctor");
    m_service->setMinimumWidth(180);
    addToHeading(m_check);
    add(column({m_choice, m_finding, m_chain}, 12));
    m_choice->hide();
    m_chain->hide();

    connect(m_check, &QPushButton::clicked, this, &DoctorCard::check);
    connect(m_copy, &QPushButton::clicked, this, &DoctorCard::copyReport);
    connect(m_service, &QComboBox::activated, this, &DoctorCard::showChain);
    connect(m_chain, &ChainView::selected, this, [this](Stage stage) {
        for (const Check& link : m_diagnosis ? m_diagnosis->chainOf(shownService()) : std::vector<Check>()) {
            if (link.stage == stage)
                showFinding(link);
        }
    });
    connect(m_remedies, &Remedies::sectionWanted, this, &DoctorCard::sectionWanted);
    connect(m_remedies, &Remedies::applied, this, &DoctorCard::check);
    connect(m_remedies, &Remedies::failed, this, [this](const Error& error) { m_finding->present(error); });
}

void DoctorCard::check()
{
    if (!m_check->isEnabled())
        return;
    m_check->setEnabled(false);
    relabel(m_check, tr("Checking…"));
    m_finding->hide();
    m_chain->setChain({});
    m_chain->select({});
    m_chain->setEnabled(false);
    m_chain->show();
    m_backend.run<Diagnosis>(
        this, [](Workspace& workspace, const Callback<Diagnosis>& done) { diagnose(workspace, {}, done); },
        [this](Result<Diagnosis> diagnosis) {
            m_check->setEnabled(true);
            m_chain->setEnabled(true);
            relabel(m_check, tr("Check again"));
            if (m_finding->accepts(diagnosis))
                take(std::move(*diagnosis));
        });
}

void DoctorCard::take(Diagnosis diagnosis)
{
    m_diagnosis = std::move(diagnosis);
    QList<Option> services;
    for (const std::string& service : m_diagnosis->services) {
        const Check* trouble = m_diagnosis->firstTrouble(service);
        const QString name = toQString(service);
        services.append(
            {trouble && trouble->status == CheckStatus::Failed ? tr("%1 (broken)").arg(name) : name, name});
    }
    setOptions(m_service, services);
    if (const Check* trouble = m_diagnosis->firstTrouble();
        trouble && std::ranges::count(m_diagnosis->services, trouble->service) > 0)
        choose(m_service, toQString(trouble->service));
    m_time->setText(tr("Checked: %1").arg(Wording::moment(m_diagnosis->time)));
    relabel(m_copy, tr("Copy report"), "copy");
    m_choice->show();
    showChain();
}

void DoctorCard::showChain()
{
    m_chain->setChain(m_diagnosis->chainOf(shownService()));
    const Check* trouble = m_diagnosis->firstTrouble(shownService());
    m_chain->select(trouble ? std::optional(trouble->stage) : std::nullopt);
    if (trouble)
        showFinding(*trouble);
    else
        m_finding->present(Tone::Good, tr("Nothing is broken."),
                           tr("Choose a link to see what was found there."));
}

void DoctorCard::showFinding(const Check& check)
{
    if (!check.isTrouble())
        return m_finding->present(toneOf(check.status), check.finding.summary.translated(),
                                  check.finding.fix.translated());
    m_finding->present(check.finding, toneOf(check.status));
    if (check.remedy != Remedy::None)
        m_finding->offer(Remedies::titleOf(check.remedy), [this, check] { m_remedies->apply(check); });
}

void DoctorCard::copyReport()
{
    m_backend.query<std::string>(
        this, [diagnosis = *m_diagnosis](Workspace& workspace) { return reportOf(diagnosis, &workspace); },
        [this](Result<std::string> report) {
            if (!report)
                return m_finding->present(report.error());
            copyText(toQString(*report));
            relabel(m_copy, tr("Copied"), "check");
        });
}

} // namespace aik::ui
