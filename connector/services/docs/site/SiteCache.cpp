#include "services/docs/site/SiteCache.h"

namespace aik {
namespace {

constexpr std::chrono::seconds manifestLife{60};
constexpr std::chrono::minutes pageLife{5};
constexpr std::size_t mostCachedBytes = 32 * limits::mebibyte;

} // namespace

Manifest SiteCache::manifest(Clock::time_point time) const
{
    return time < m_manifestExpires ? m_manifest : nullptr;
}

const std::string* SiteCache::page(const std::string& slug, Clock::time_point time) const
{
    const auto found = m_pages.find(slug);
    return found != m_pages.end() && time < found->second.expires ? &found->second.text : nullptr;
}

void SiteCache::keepManifest(Manifest manifest, Clock::time_point time)
{
    m_manifest = std::move(manifest);
    m_manifestExpires = time + manifestLife;
}

void SiteCache::keepPage(const std::string& slug, std::string page, Clock::time_point time)
{
    const std::size_t size = slug.size() + page.size();
    if (m_bytesAdded + size > mostCachedBytes) {
        m_pages.clear();
        m_bytesAdded = 0;
    }
    m_bytesAdded += size;
    m_pages[slug] = {std::move(page), time + pageLife};
}

} // namespace aik
