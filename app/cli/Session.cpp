#include "Session.h"

#include "Options.h"

namespace aik::cli {

const Profile& Session::profile()
{
    if (!m_profile)
        m_profile = Profile::open().orThrow();
    return *m_profile;
}

Workspace& Session::workspace()
{
    if (!m_workspace)
        m_workspace = Workspace::open(profile(), Via::Cli).orThrow();
    return *m_workspace;
}

SettingsPtr Session::settings()
{
    return workspace().settings().current().orThrow();
}

Gateway& Session::gateway()
{
    if (!m_gateway)
        m_gateway = std::make_unique<Gateway>(workspace());
    return *m_gateway;
}

Offer Session::offer(const std::string& service, const std::string& serviceKey)
{
    return await<Offer>([&](const auto& done) { gateway().offer(service, serviceKey, done); }).orThrow();
}

void Session::checkToolNames(const std::string& service, const std::vector<std::string>& names)
{
    const CatalogPtr catalog = names.empty() ? nullptr : offer(service).catalog;
    for (const std::string& name : names) {
        if (catalog->find(name) == nullptr && !catalog->problem)
            throw WrongCall({"tool_unknown", Text::tr("The service has no tool named “%1”.").arg(name),
                             Text::tr("“aik tools %1” shows the names.").arg(service)});
    }
}

} // namespace aik::cli
