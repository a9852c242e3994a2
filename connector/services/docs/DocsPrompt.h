#pragma once

#include "services/Exchange.h"
#include "services/docs/DocsAnswer.h"

namespace aik {

/// The `prompts/get` result. It names only the tools that the caller may use and the entry pages that exist.
/// `goalStatus` may be empty.
Json renderDocsPrompt(const Exchange& exchange, const std::vector<ManifestEntry>& pages,
                      const std::string& goalStatus);

} // namespace aik
