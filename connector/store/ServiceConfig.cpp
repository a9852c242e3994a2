#include "store/ServiceConfig.h"

#include <QDir>

namespace aik {

std::string_view kindOf(const Source& source)
{
    constexpr auto kinds = names("manual", "folder", "docs-site", "openapi", "mcp");
    static_assert(kinds.size() == std::variant_size_v<Source>);
    return kinds.at(source.index());
}

QUrl addressOf(const Source& source)
{
    if (const auto* site = std::get_if<DocsSiteSource>(&source))
        return site->url;
    if (const auto* api = std::get_if<OpenApiSource>(&source))
        return api->baseUrl;
    if (const auto* server = std::get_if<McpSource>(&source))
        return server->url;
    return {};
}

QString locationOf(const Source& source)
{
    if (const auto* folder = std::get_if<FolderSource>(&source))
        return QDir::toNativeSeparators(folder->path);
    return addressOf(source).toDisplayString();
}

std::string ServiceConfig::keyLabelOrFirst(const std::string& label) const
{
    if (!label.empty())
        return label;
    return keys.empty() ? defaultKeyLabel : keys.front().label;
}

Result<const ServiceKey*> ServiceConfig::key(std::string_view label) const
{
    for (const ServiceKey& each : keys) {
        if (equalsIgnoringCase(each.label, trimmed(label)))
            return &each;
    }
    return Error{"service_key_unknown",
                 Text::tr("The service %1 has no key labelled “%2”.").arg(name()).arg(label),
                 Text::tr("Add that service key, or choose another.")};
}

} // namespace aik
