#pragma once

#include "doctor/Check.h"
#include "net/Http.h"
#include "store/ServiceConfig.h"

#include <vector>

namespace aik {

/// What one probe of a remote service showed.
struct ProbeOutcome {
    Result<Text> result = Text();
    std::vector<StageTimings> requests; ///< In the order in which they ended.
    std::chrono::microseconds duration{};
    bool hasKey = false;
    bool wasKeySent = false; ///< Not every API has a harmless request to try it on.

    /// The checks from DNS to the handshake: each link up to the broken one holds, and those behind it were
    /// not reached. Where no link on the way is to blame, the error is a check of the keychain or of the
    /// tools.
    std::vector<Check> checks(const Source& source) const;
    /// How many of the requests a provider would count against the key.
    int meteredRequests() const;
};

} // namespace aik
