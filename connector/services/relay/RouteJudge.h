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
    PathBlocker m_blockedByPreset;
    PathBlocker m_blockedByOperator;
};

/// Models often quote such a tool's `body`. No route takes a string, so one that holds a list or an object
/// is read as that.
void parseQuotedBody(Json& arguments);

/// Does to the text of a call's `params` what parseQuotedBody() has done to `arguments`, digit for digit.
void unquoteBody(RawObject& params, const Json& arguments);

} // namespace aik
