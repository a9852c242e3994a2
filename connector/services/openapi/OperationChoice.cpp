#include "services/openapi/OperationChoice.h"

namespace aik {

OperationChoice::OperationChoice(const ServiceDefinition& definition)
    : m_tags(std::get<OpenApiSource>(definition.source).tags)
    , m_basePath(withoutTrailingSlash(addressOf(definition.source).path(QUrl::FullyEncoded).toStdString()))
    , m_blocker(definition.blockedPaths)
{
}

bool OperationChoice::isSelected(const Endpoint& endpoint) const
{
    return m_tags.empty() || sharesTag(m_tags, endpoint.tags);
}

Text OperationChoice::whyNotOffered(const Endpoint& endpoint) const
{
    if (!isSelected(endpoint))
        return Text::tr("It has none of the tags chosen for this service.");
    if (!endpoint.isOffered())
        return endpoint.whyNotOffered;
    const auto open = checkNotBlocked(endpoint.operation.path, basePathOf(endpoint));
    return open ? Text() : open.error().summary;
}

std::string_view OperationChoice::basePathOf(const Endpoint& endpoint) const
{
    return withoutTrailingSlash(endpoint.basePath ? *endpoint.basePath : m_basePath);
}

Result<> OperationChoice::checkNotBlocked(std::string_view path, std::string_view basePath) const
{
    if (auto open = m_blocker.check(path); !open || basePath.empty() || m_blocker.isEmpty())
        return open;
    return m_blocker.check(std::string(basePath).append("/").append(path));
}

bool OperationChoice::mayReach(std::string_view target) const
{
    return m_blocker.check(target)
           && (!startsWithIgnoringCase(target, m_basePath)
               || m_blocker.check(target.substr(m_basePath.size())));
}

bool sharesTag(const std::vector<std::string>& some, const std::vector<std::string>& others)
{
    return std::find_first_of(
               some.begin(), some.end(), others.begin(), others.end(),
               [](const auto& a, const auto& b) { return equalsIgnoringCase(trimmed(a), trimmed(b)); })
           != some.end();
}

} // namespace aik
