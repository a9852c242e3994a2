#include "store/ServiceConfig.h"

#include <QDir>

#include <algorithm>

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

const ServiceKey* ServiceConfig::key(std::string_view label) const
{
    const auto found = std::find_if(keys.begin(), keys.end(), [label](const ServiceKey& each) {
        return equalsIgnoringCase(each.label, label);
    });
    return found == keys.end() ? nullptr : &*found;
}

} // namespace aik
