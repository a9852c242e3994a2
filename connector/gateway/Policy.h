#pragma once

#include "services/Catalog.h"
#include "store/Settings.h"

#include <set>

namespace aik {

enum class Clearance { Allowed, NeedsApproval };

using ToolNameSet = std::set<std::string, std::less<>>;

/// The one place that decides what a key may do: its service's rules intersected with its permissions.
/// It refers to its arguments, and is made anew for each request.
class Policy {
public:
    /// `heldAsWrites` are tools that claim to read but are known to have written (see ToolReview).
    Policy(const ServiceRules& rules, const Permissions& permissions, const ToolNameSet& heldAsWrites);

    /// The operator's verdict on the route, else on the tool, else what the service says.
    Effect effectOf(const Tool& tool, const Intent& intent) const;

    /// The error says what is missing: `tool_off`, `scope_missing` or `write_not_allowed`.
    Result<Clearance> judge(const Tool& tool, const Intent& intent) const;

    /// Whether `tools/list` shows the tool: the same verdict, where it can be known without arguments.
    Result<Clearance> judgeUnseen(const Tool& tool) const;

    /// What "always allow" covers for this call: the tool, or its route where the arguments choose that.
    static const std::string& approvalSubject(const Tool& tool, const Intent& intent);
    /// Changes with the tool's definition, so that "always allow" lapses when the tool changes.
    static std::string digestOf(const Tool& tool);

private:
    const ServiceRules& m_rules;
    const Permissions& m_permissions;
    const ToolNameSet& m_heldAsWrites;
};

/// Fails with `paused` where the operator has paused the service, or everything.
Result<> checkNotPaused(const Settings& settings, const ServiceConfig& service);

/// Fails with `key_revoked` or `key_expired`.
Result<> checkActive(const Grant& grant);

} // namespace aik
