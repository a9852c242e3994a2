#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>

namespace aik {

/// What each key has spent in the last minute.
class Budgets {
public:
    using Clock = std::chrono::steady_clock;

    /// Spends `cost`, which is at most `budget`; or spends nothing and gives the wait until it would fit.
    std::optional<std::chrono::seconds> spend(const std::string& grantId, int cost, int budget,
                                              Clock::time_point time = Clock::now());

private:
    struct Spending {
        Clock::time_point expires;
        int cost;
    };
    struct Window {
        std::deque<Spending> spendings;
        std::int64_t total = 0;
    };
    std::map<std::string, Window> m_windows;
};

} // namespace aik
