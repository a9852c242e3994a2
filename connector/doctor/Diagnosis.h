#pragma once

#include "base/Json.h"
#include "base/Time.h"
#include "doctor/Check.h"

#include <vector>

namespace aik {

/// All that one run of the doctor found.
struct Diagnosis {
    Timestamp time;
    std::vector<std::string> services;
    std::vector<Check> checks; ///< In the order of the chain.

    bool isOk() const;
    /// The first broken link, or failing that the first warning; of one service, or of all. May be null.
    const Check* firstTrouble(std::string_view service = {}) const;
    /// For each stage, the most telling of the checks that concern the service.
    std::vector<Check> chainOf(std::string_view service) const;

    Json toJson() const;
};

} // namespace aik
