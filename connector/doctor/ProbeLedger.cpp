#include "doctor/ProbeLedger.h"

namespace aik {
namespace {

constexpr std::int64_t requestsPerWindow = 6;
constexpr std::int64_t generousLimit = 100;
constexpr std::chrono::minutes quotaWindow{1};

std::chrono::milliseconds ageOfProbe(const Json& probe)
{
    return now() - Timestamp(std::chrono::milliseconds(probe.value("time", std::int64_t{})));
}

} // namespace

ProbeLedger::ProbeLedger(SettingsStore& store, const ServiceConfig& service, const std::string& keyLabel)
    : m_store(store)
    , m_service(service.name())
    , m_document("probes/" + keyLabel)
    , m_subject(locationOf(service.definition.source).toStdString())
{
    if (const auto key = service.key(keyLabel))
        m_subject += ' ' + isoTime((*key)->created);
    const auto text = store.document(m_service, m_document);
    const auto stored = parseJson(text ? text->value_or("") : "");
    if (!stored || stringMember(*stored, "subject") != m_subject)
        return;
    for (const Json& probe : member(*stored, "probes")) {
        if (probe.is_object() && std::chrono::abs(ageOfProbe(probe)) < quotaWindow)
            m_probes.push_back(probe);
    }
}

bool ProbeLedger::mayProbe(const ServiceHealth* traffic) const
{
    const std::int64_t cost = m_probes.empty() ? 1 : m_probes.back().value("requests", 1);
    if (traffic != nullptr && traffic->quotaRemaining && *traffic->quotaRemaining <= cost
        && now() - std::max(traffic->lastSuccess, traffic->lastError).value_or(Timestamp()) < quotaWindow)
        return false;
    if (m_probes.empty() || m_probes.back().value("limit", std::int64_t{}) >= generousLimit)
        return true;
    std::int64_t spent = 0;
    for (const Json& probe : m_probes)
        spent += probe.value("requests", 0);
    return spent + cost <= requestsPerWindow;
}

std::optional<Check> ProbeLedger::lastFailure() const
{
    if (m_probes.empty())
        return std::nullopt;
    const Json& last = m_probes.back();
    const auto stage = enumNamed<Stage>(stringMember(last, "stage"));
    if (!stage)
        return std::nullopt;
    return Check::failed(*stage, {stringMember(last, "code"),
                                  Text::tr("As found %1 s ago: %2")
                                      .arg(std::chrono::ceil<std::chrono::seconds>(ageOfProbe(last)).count())
                                      .arg(stringMember(last, "summary")),
                                  Text::verbatim(stringMember(last, "fix"))});
}

Text ProbeLedger::reasonForSparing() const
{
    if (m_probes.empty() || lastFailure())
        return Text::tr("Not asked now, to spare the service's quota.");
    return Text::tr("It worked %1 s ago. Not asked again, to spare the service's quota.")
        .arg(std::chrono::ceil<std::chrono::seconds>(ageOfProbe(m_probes.back())).count());
}

void ProbeLedger::note(int requests, std::optional<std::int64_t> quotaLimit, const Check* failure)
{
    if (requests == 0)
        return;
    Json probe{{"time", now().time_since_epoch().count()},
               {"requests", requests},
               {"limit", quotaLimit.value_or(0)}};
    if (failure != nullptr)
        probe.update({{"stage", nameOf(failure->stage)},
                      {"code", failure->finding.code},
                      {"summary", failure->finding.summary.english()},
                      {"fix", failure->finding.fix.english()}});
    m_probes.push_back(std::move(probe));
    // A store that cannot be written is a finding of its own, and no reason to withhold this one.
    (void)m_store.change([&](SettingsEdit& edit) {
        edit.putDocument(m_service, m_document, dumpJson({{"subject", m_subject}, {"probes", m_probes}}));
    });
}

} // namespace aik
