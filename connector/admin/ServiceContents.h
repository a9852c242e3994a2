#pragma once

#include "gateway/Gateway.h"

namespace aik {

/// What a service offers beside its tools.
enum class ContentKind { Resource, Prompt };

struct ContentEntry {
    std::string id; ///< A resource's URI or URI template, or a prompt's name.
    std::string description;
    Json arguments;                       ///< A prompt's, as it lists them.
    std::vector<std::string> toolsBehind; ///< See RequestTerms.
    std::size_t listedSize = 0;           ///< In bytes of JSON.
};

/// Listing stops at the page that reaches this many.
inline constexpr std::size_t mostContentEntries = 2000;

/// Asks as the operator, through the gateway and on its thread.
void listContents(Gateway& gateway, const std::string& service, ContentKind kind,
                  const Callback<std::vector<ContentEntry>>& done);

} // namespace aik
