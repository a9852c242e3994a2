#include "KeyNotes.h"

#include "Console.h"

namespace aik::cli {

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
    const Text hidden =
        describeHiddenTools(*offer, settings->service(grant.service).orThrow()->rules, grant.permissions);
    if (!hidden.isEmpty())
        say(hidden.english());
}

} // namespace aik::cli
