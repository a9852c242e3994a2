#pragma once

#include "protocol/JsonRpc.h"
#include "protocol/Revision.h"

/// How we introduce ourselves as a server, in either era.
namespace aik {

/// Our `serverInfo` or `clientInfo`.
const Json& ownImplementation();

/// Newest first.
Json supportedRevisions();

/// The revision that an `initialize` with these `params` settles on.
std::variant<Revision, RpcError> agreedRevision(const Json& params);

RpcAnswer answerInitialize(const Json& params, const Json& capabilities, const std::string& instructions);
RpcAnswer answerDiscover(const Json& capabilities, const std::string& instructions);
/// For a server that logs nothing.
RpcAnswer answerSetLevel(const Json& params);

/// Adds what a modern result must have and lacks, and renames the error code that modern revisions dropped.
void makeModern(RpcAnswer& answer, std::string_view method);

/// The result with which a server ends the `subscriptions/listen` of that id in good order.
RawObject endOfSubscription(const Json& id);
/// Whether `result` is one of ours, so that the service has not ended the subscription and may take it again.
bool isOwnEndOfSubscription(const RawObject& result);

/// "name version" as the request declares its client; empty where it does not.
std::string declaredClientOf(const Message& request);

} // namespace aik
