#include "doctor/Diagnosis.h"

#include <algorithm>

namespace aik {
namespace {

bool concerns(const Check& check, std::string_view service)
{
    return service.empty() || check.service.empty() || check.service == service;
}

} // namespace

bool Diagnosis::isOk() const
{
    return std::ranges::find(checks, CheckStatus::Failed, &Check::status) == checks.end();
}

const Check* Diagnosis::firstTrouble(std::string_view service) const
{
    const Check* first = nullptr;
    for (const Check& check : checks) {
        if (concerns(check, service) && check.isTrouble()
            && (first == nullptr || check.status > first->status))
            first = &check;
    }
    return first;
}

std::vector<Check> Diagnosis::chainOf(std::string_view service) const
{
    std::vector<Check> chain;
    for (const Check& check : checks) {
        if (!concerns(check, service))
            continue;
        if (chain.empty() || chain.back().stage != check.stage)
            chain.push_back(check);
        else if (check.status > chain.back().status)
            chain.back() = check;
    }
    return chain;
}

Json Diagnosis::toJson() const
{
    Json list = Json::array();
    for (const Check& check : checks) {
        Json& item = list.emplace_back(Json{{"id", nameOf(check.stage)},
                                            {"status", nameOf(check.status)},
                                            {"code", check.finding.code},
                                            {"summary", check.finding.summary.english()},
                                            {"fix", check.finding.fix.english()}});
        for (const auto& [key, text] :
             {std::pair{"detail", check.finding.detail}, {"service", check.service}, {"app", check.app}}) {
            if (!text.empty())
                item[key] = text;
        }
        if (check.duration)
            item["durationMs"] = double(check.duration->count()) / 1000;
    }
    return {{"ok", isOk()}, {"checks", std::move(list)}};
}

} // namespace aik
