#include "gateway/Budgets.h"

namespace aik {

std::optional<std::chrono::seconds> Budgets::spend(const std::string& grantId, int cost, int budget,
                                                   Clock::time_point time)
{
    Window& window = m_windows[grantId];
    while (!window.spendings.empty() && window.spendings.front().expires <= time) {
        window.total -= window.spendings.front().cost;
        window.spendings.pop_front();
    }
    std::int64_t excess = window.total + cost - budget;
    if (excess > 0) {
        for (const Spending& spending : window.spendings) {
            excess -= spending.cost;
            if (excess <= 0)
                return std::chrono::ceil<std::chrono::seconds>(spending.expires - time);
        }
    }
    window.spendings.push_back({time + std::chrono::minutes(1), cost});
    window.total += cost;
    return std::nullopt;
}

} // namespace aik
