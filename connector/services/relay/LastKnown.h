#pragma once

#include "services/relay/RelayCatalog.h"
#include "store/SettingsStore.h"

namespace aik {

/// What a remote server last said of itself, kept in the settings for when it cannot be reached.
class LastKnown {
public:
    LastKnown(SettingsStore& settings, const ServiceDefinition& definition, std::string keyLabel);

    /// What AI apps of the other era saw will do where there is nothing better.
    std::optional<ServerDescription> read(bool forModernApp) const;
    /// Writes only what has changed, and nothing for a service that is not saved. A failure costs only the
    /// fallback, so it is not reported.
    void keep(const ServerDescription& description, bool forModernApp);

private:
    std::string documentName(bool forModernApp) const;
    std::optional<ServerDescription> readExactly(bool forModernApp) const;

    SettingsStore& m_settings;
    const ServiceDefinition& m_definition;
    std::string m_keyLabel;
    std::string m_addressJson;
};

} // namespace aik
