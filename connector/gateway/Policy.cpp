#include "gateway/Policy.h"

namespace aik {

Policy::Policy(const ServiceRules& rules, const Permissions& permissions, const ToolNameSet& heldAsWrites)
    : m_rules(rules)
    , m_permissions(permissions)
    , m_heldAsWrites(heldAsWrites)
{
}

Effect Policy::effectOf(const Tool& tool, const Intent& intent) const
{
    for (const std::string* subject : {&intent.route, &tool.name}) {
        if (const auto verdict = m_rules.verdicts.find(*subject); verdict != m_rules.verdicts.end())
            return verdict->second;
    }
    return m_heldAsWrites.contains(tool.name) ? Effect::Write : intent.effect;
}

Result<Clearance> Policy::judge(const Tool& tool, const Intent& intent) const
{
    if (m_rules.toolsOff.contains(tool.name))
        return Error{"tool_off", Text::tr("The tool %1 is switched off for this service.").arg(tool.name),
                     Text::tr("The operator can switch it on in AIK Connector, under Tools.")};
    if (m_permissions.toolsOff.contains(tool.name))
        return Error{"tool_off", Text::tr("The tool %1 is switched off for this key.").arg(tool.name),
                     Text::tr("The operator can switch it on in AIK Connector, under Keys.")};

    if (tool.isOffIn(m_rules.toolsOff) || tool.isOffIn(m_permissions.toolsOff))
        return Error{"tool_off", Text::tr("The tool %1 gives the same data as %2, which is switched off.")
                                     .arg(tool.name)
                                     .arg(tool.offWith)};

    std::vector<std::string> missing;
    for (const std::string& scope : intent.scopes) {
        if (!m_permissions.scopes.empty() && !m_permissions.scopes.contains(scope))
            missing.push_back(scope);
    }
    if (!missing.empty())
        return Error{
            "scope_missing",
            Text::tr("This key lacks a scope that %1 needs: %2.").arg(tool.name).arg(joined(missing)),
            Text::tr("The operator can add it in AIK Connector, under Keys.")};

    if (effectOf(tool, intent) == Effect::Read || m_permissions.access == Access::Full)
        return Clearance::Allowed;
    const std::string& subject = approvalSubject(tool, intent);
    if (m_permissions.access == Access::Read)
        return Error{
            "write_not_allowed",
            Text::tr("%1 can change data, and this key has read access only.").arg(subject),
            Text::tr("The operator can give the key “ask” or “full” access in AIK Connector, under Keys.")};
    const auto allowed = m_permissions.alwaysAllowed.find(subject);
    return allowed != m_permissions.alwaysAllowed.end() && allowed->second == digestOf(tool)
               ? Clearance::Allowed
               : Clearance::NeedsApproval;
}

Result<Clearance> Policy::judgeUnseen(const Tool& tool) const
{
    return judge(tool, tool.intentDependsOnArguments ? Intent{.effect = Effect::Read} : tool.intent);
}

const std::string& Policy::approvalSubject(const Tool& tool, const Intent& intent)
{
    return tool.intentDependsOnArguments && !intent.route.empty() ? intent.route : tool.name;
}

std::string Policy::digestOf(const Tool& tool)
{
    return hashOfKey(tool.definition + tool.intent.route);
}

Result<> checkNotPaused(const Settings& settings, const ServiceConfig& service)
{
    const Text fix = Text::tr("Try again when the operator has resumed it in AIK Connector.");
    if (settings.preferences.paused)
        return Error{"paused", Text::tr("The connector is paused."), fix};
    if (service.rules.paused)
        return Error{"paused", Text::tr("The service %1 is paused.").arg(service.name()), fix};
    return {};
}

Result<> checkActive(const Grant& grant)
{
    const Text fix = Text::tr("Connect the AI app again in AIK Connector to give it a new key.");
    switch (grant.stateAt(now())) {
    case Grant::State::Revoked:
        return Error{"key_revoked", Text::tr("The key has been revoked."), fix};
    case Grant::State::Expired:
        return Error{"key_expired", Text::tr("The key has expired."), fix};
    case Grant::State::Active:
        break;
    }
    return {};
}

} // namespace aik
