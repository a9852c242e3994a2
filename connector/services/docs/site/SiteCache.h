#pragma once

#include "services/docs/DocsAnswer.h"

#include <unordered_map>

namespace aik {

/// The resources that one service key has read: the manifest for 60 s, and each page for 5 minutes.
class SiteCache {
public:
    using Clock = std::chrono::steady_clock;

    /// Null where there is none, or it is too old.
    Manifest manifest(Clock::time_point time = Clock::now()) const;
    const std::string* page(const std::string& slug, Clock::time_point time = Clock::now()) const;

    void keepManifest(Manifest manifest, Clock::time_point time = Clock::now());
    void keepPage(const std::string& slug, std::string page, Clock::time_point time = Clock::now());

private:
    struct KeptPage {
        std::string text;
        Clock::time_point expires;
    };

    Manifest m_manifest;
    Clock::time_point m_manifestExpires;
    std::unordered_map<std::string, KeptPage> m_pages;
    std::size_t m_bytesAdded = 0;
};

} // namespace aik
