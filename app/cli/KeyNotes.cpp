#include "KeyNotes.h"

#include "Console.h"

namespace aik::cli {
namespace {

void tellOfIdleScopes(const Catalog& catalog, const Permissions& permissions)
{
    std::set<std::string> known;
    for (const Tool& tool : catalog.tools()) {
        if (tool.intentDependsOnArguments)
            return;
        known.insert(tool.intent.scopes.begin(), tool.intent.scopes.end());
    }
    if (known.empty() && !permissions.scopes.empty())
        return say("The service has no scopes, so --scope limits nothing. --off switches tools off.");
    for (const std::string& scope : permissions.scopes) {
        if (!known.contains(scope))
            say("No tool has the scope “" + scope + "”. “aik tools” shows each tool's scopes.");
    }
}

} // namespace

void tellIfNotKept(const IssuedKey& issued)
{
    if (issued.notKept)
        say(issued.notKept->summary.english()
            + " The key works, but it is shown only this once: copy it now.");
}

void tellOfHiddenTools(Session& session, const std::string& label)
{
    const SettingsPtr settings = session.settings();
    const Grant& grant = *settings->grant(label).orThrow();
    const auto offer = attempt([&] { return session.offer(grant.service, grant.serviceKey); });
    if (!offer)
        return;
    if (!offer->catalog->problem)
        tellOfIdleScopes(*offer->catalog, grant.permissions);
    const Text hidden =
        describeHiddenTools(*offer, settings->service(grant.service).orThrow()->rules, grant.permissions);
    if (!hidden.isEmpty())
        say(hidden.english());
}

} // namespace aik::cli
