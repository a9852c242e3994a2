#pragma once

#include "clients/AiApp.h"
#include "clients/Scaffold.h"
#include "store/SettingsStore.h"

namespace aik {

/// What we remember of our own edits to an AI app's config.
struct AppRecord {
    std::optional<Scaffold> scaffold;
    bool createdFile = false;
    /// By grant id: when its entry was last written. Only a later request shows that the entry works.
    std::map<std::string, Timestamp, std::less<>> written;

    /// Both throw Failure.
    static AppRecord load(SettingsStore& store, const AiApp& app);
    void save(SettingsEdit& edit, const AiApp& app) const;
};

} // namespace aik
