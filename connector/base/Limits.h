#pragma once

#include <chrono>
#include <cstddef>

/// The limits that docs/protocol.md promises.
namespace aik::limits {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

inline constexpr std::size_t requestBody = 4 * mebibyte;
inline constexpr std::size_t requestHead = 64 * kibibyte;
inline constexpr std::size_t batchMessages = 100;
inline constexpr int jsonDepth = 64;
inline constexpr std::chrono::seconds requestDelivery{10};
inline constexpr int openConnections = 512;
inline constexpr std::size_t unreadReplies = 64 * mebibyte; ///< Of all connections together.

inline constexpr std::size_t upstreamReply = 16 * mebibyte;
inline constexpr std::chrono::seconds defaultUpstreamCall{60};
inline constexpr int timeoutsWithProgress =
    60; ///< How many times as long a call may last that reports progress.
inline constexpr std::size_t defaultRestResult = 64 * kibibyte;

inline constexpr std::size_t openApiDocument = 32 * mebibyte;
inline constexpr std::size_t markdownPage = 8 * mebibyte;

inline constexpr std::size_t secret = 16 * kibibyte;
inline constexpr std::size_t auditArguments = 4 * kibibyte;
inline constexpr std::chrono::seconds approval{50};

} // namespace aik::limits
