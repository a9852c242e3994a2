#pragma once

#include "remote/Conversation.h"

namespace aik {

/// Asks for every page of `tools/list`, and gives the first page's result with the tools of all. Fails with
/// `reply_too_large` where the pages have no end.
void listAllTools(const ConversationPtr& conversation, RawObject params, ReplyHandler done);

/// `tools_not_listed`, for a server that answered with an error.
Error toolsNotListed(const RpcError& error);

} // namespace aik
