#pragma once

#include "doctor/Check.h"
#include "store/Profile.h"

#include <cstdint>

namespace aik {

struct PortFinding {
    Check check;
    std::uint16_t port; ///< Where the connector listens, or else would.
};

/// Blocks while it asks the running connector. Nothing is sent to a program that is not ours.
PortFinding checkPort(const Profile& profile, std::uint16_t configuredPort);

} // namespace aik
