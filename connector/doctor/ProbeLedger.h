#pragma once

#include "base/Json.h"
#include "doctor/Check.h"
#include "store/AuditRow.h"
#include "store/SettingsStore.h"

namespace aik {

/// Keeps the doctor from using up a service's quota, however often and from however many programs it is run:
/// unless the service reports a generous limit, probes get six requests a minute for each key.
class ProbeLedger {
public:
    /// The ledger starts anew when the address or the key changes.
    ProbeLedger(SettingsStore& store, const ServiceConfig& service, const std::string& keyLabel);

    /// `traffic` is what real calls have shown; it may be null.
    bool mayProbe(const ServiceHealth* traffic) const;
    /// What the last probe found broken, if anything, to tell in place of a new probe.
    std::optional<Check> lastFailure() const;
    /// Why there is no new probe.
    Text reasonForSparing() const;
    /// `failure` may be null.
    void note(int requests, std::optional<std::int64_t> quotaLimit, const Check* failure);

private:
    SettingsStore& m_store;
    std::string m_service;
    std::string m_document;
    std::string m_subject;
    Json m_probes = Json::array(); ///< Of the last minute, oldest first.
};

} // namespace aik
