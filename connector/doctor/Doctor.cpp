#include "doctor/Doctor.h"

#include "doctor/LocalChecks.h"
#include "doctor/ServiceExam.h"

#include <algorithm>

namespace aik {
namespace {

/// Providers judge and meter each key apart, so each one that an access key relies on is tried.
std::set<std::string> keyLabelsInUse(const Settings& settings, const ServiceConfig& service)
{
    std::set<std::string> labels{service.keyLabelOrFirst({})};
    for (const Grant& grant : settings.grants) {
        if (grant.holder == Grant::Holder::AccessKey && grant.service == service.name() && !grant.revoked
            && service.key(grant.serviceKey))
            labels.insert(grant.serviceKey);
    }
    return labels;
}

struct DiagnosisUnderWay {
    Diagnosis diagnosis;
    Callback<Diagnosis> done;
    int outstanding = 1;

    void add(std::vector<Check> checks)
    {
        std::ranges::move(checks, std::back_inserter(diagnosis.checks));
        if (--outstanding > 0)
            return;
        std::ranges::stable_sort(diagnosis.checks, {},
                                 [](const Check& check) { return std::tie(check.stage, check.service); });
        done(std::move(diagnosis));
    }
};

} // namespace

void diagnose(Workspace& workspace, const std::string& service, const Callback<Diagnosis>& done)
{
    const Result<SettingsPtr> settings = workspace.settings().current();
    if (!settings)
        return done(
            Diagnosis{now(), {}, {Check::failed(Stage::AccessKey, settings.error(), Remedy::OpenProfile)}});
    const auto chosen =
        service.empty() ? Result<const ServiceConfig*>(nullptr) : (*settings)->service(service);
    if (!chosen)
        return done(chosen.error());

    const auto run = std::make_shared<DiagnosisUnderWay>(DiagnosisUnderWay{{now()}, done});
    std::vector<const ServiceConfig*> services;
    for (const ServiceConfig& config : (*settings)->services) {
        if (*chosen == nullptr || *chosen == &config)
            services.push_back(&config);
    }
    // First, since they block: they would spoil the timings of requests under way.
    std::vector<Check> local = localChecks(workspace, **settings, services);
    if (*chosen != nullptr)
        std::erase_if(local, [&](const Check& check) {
            return !check.service.empty() && check.service != (*chosen)->name();
        });
    for (const ServiceConfig* config : services) {
        run->diagnosis.services.push_back(config->name());
        for (const std::string& label : keyLabelsInUse(**settings, *config)) {
            ++run->outstanding;
            (new ServiceExam(workspace, *settings, *config, label))->start([run](std::vector<Check> checks) {
                run->add(std::move(checks));
            });
        }
    }
    run->add(std::move(local));
}

} // namespace aik
