#pragma once

#include "services/ApiPath.h"
#include "services/relay/Preset.h"

namespace aik {

/// Judges a call of a tool like B1's `api_call` by its `method` and `path`.
class RouteJudge {
public:
    /// `alsoBlocked` are the operator's patterns.
    RouteJudge(const RouteRules& rules, const std::vector<std::string>& alsoBlocked);

    /// Fails with `invalid_arguments`, `path_invalid` or `path_blocked`.
    Result<Intent> intentOf(const Json& arguments) const;

private:
    std::vector<std::string> m_readingPosts;
    PathBlocker m_writingGets;
    PathBlocker m_blocked;
};

} // namespace aik
