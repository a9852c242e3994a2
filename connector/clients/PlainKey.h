#pragma once

#include "clients/AppStatus.h"

namespace aik {

/// An entry in an AI app's config that holds a remote MCP server's key in plain text.
struct PlainKey {
    const AiApp* app = nullptr;
    std::string entryName;
    QUrl url;
    Secret key;
    /// Why the entry would not work through the connector, where that is plain without trying.
    std::optional<Error> obstacle;
    std::optional<KeyStyle> keyStyle; ///< None for a bearer token.

    /// The address and key of any entry. Either is empty where the entry has none.
    static PlainKey of(std::string entryName, const ServerEntry& entry);

    /// Knows `url` with headers, `mcp-remote` and `aik stdio --url`. A key that the entry only names, as in
    /// `${env:TOKEN}`, is not in plain text.
    static std::vector<PlainKey> findIn(const AppConfig& config, const Destination& destination);
    static std::vector<PlainKey> findIn(const std::vector<AppStatus>& apps, const Destination& destination);
};

} // namespace aik
