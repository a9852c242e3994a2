#pragma once

#include "remote/Conversation.h"
#include "services/relay/LastKnown.h"

namespace aik {

/// Shakes hands and lists the tools, which become the last known. Where the preset names a tool that tests
/// the key, it calls that too.
void probeRemoteServer(RemoteServer& server, LastKnown& lastKnown, const CatalogTerms& terms,
                       const Callback<Text>& done);

} // namespace aik
