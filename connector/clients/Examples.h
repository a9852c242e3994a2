#pragma once

#include "base/Secret.h"
#include "clients/Destination.h"

namespace aik {

/// Text to paste somewhere.
struct Example {
    std::string id; ///< `config`, `launcher`, `endpoint`, `curl` or `python`.
    Text title;
    std::string text;
};

/// The app's config snippet and, for the generic client, the other ways to call the connector.
std::vector<Example> examplesFor(const AiApp& app, Transport transport, const std::string& entryName,
                                 const Secret& key, const Destination& destination);

} // namespace aik
