#pragma once

#include "base/EnumNames.h"

namespace aik {

/// The MCP revisions that we speak, oldest first.
enum class Revision { March2025, June2025, November2025, July2026 };

template <>
inline constexpr auto enumNames<Revision> = names("2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28");

inline constexpr Revision newestLegacyRevision = Revision::November2025;
inline constexpr Revision newestRevision = Revision::July2026;

/// Modern revisions have no handshake and no session: each request describes its client.
constexpr bool isModern(Revision revision)
{
    return revision > newestLegacyRevision;
}

/// The keys that modern messages carry in `_meta`.
namespace meta {
inline constexpr const char* protocolVersion = "io.modelcontextprotocol/protocolVersion";
inline constexpr const char* clientCapabilities = "io.modelcontextprotocol/clientCapabilities";
inline constexpr const char* clientInfo = "io.modelcontextprotocol/clientInfo";
inline constexpr const char* serverInfo = "io.modelcontextprotocol/serverInfo";
inline constexpr const char* logLevel = "io.modelcontextprotocol/logLevel";
inline constexpr const char* subscriptionId = "io.modelcontextprotocol/subscriptionId";
} // namespace meta

} // namespace aik
