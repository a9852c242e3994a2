#include "services/relay/RelayProbe.h"

#include "base/Strings.h"
#include "net/HttpStatus.h"
#include "remote/ToolListing.h"

namespace aik {
namespace {

/// Such a server reports a bad key or a spent quota inside a result, in words.
std::optional<Error> problemInKeyTest(RemoteReply reply)
{
    if (!reply.answer)
        return reply.answer.error();
    if (reply.result() != nullptr && parsedMember(*reply.result(), "isError") != true)
        return std::nullopt;
    const std::string words = reply.result() != nullptr ? dumpJson(parsedMember(*reply.result(), "content"))
                                                        : reply.rpcError()->message;
    const auto says = [lower = lowerAscii(words)](const char* phrase) {
        return lower.find(phrase) != std::string::npos;
    };
    const int status = says("rate limit")          ? 429
                       : says("permission denied") ? 403
                       : says("internal error")    ? 500
                                                   : 401;
    Error problem = problemOf({status}, Sought::Item).value_or(Error());
    problem.detail = utf8Prefix(words, 500);
    return problem;
}

} // namespace

void probeRemoteServer(RemoteServer& server, LastKnown& lastKnown, const CatalogTerms& terms,
                       const Callback<Text>& done)
{
    const auto conversation = std::make_shared<Conversation>(server, newestLegacyRevision);
    const auto finish = [conversation, done](const Result<Text>& outcome) {
        conversation->close([done, outcome] { done(outcome); });
    };
    listAllTools(conversation, {}, [conversation, &lastKnown, terms, finish](RemoteReply reply) {
        if (!reply.answer)
            return finish(reply.answer.error());
        if (const RpcError* error = reply.rpcError(); error != nullptr && error->code != rpc::methodNotFound)
            return finish(toolsNotListed(*error));
        const ServerDescription description{conversation->greeting(),
                                            reply.result() != nullptr ? *reply.result() : RawObject()};
        const Text found = Text::tr("The server answers. Tools that it offers: %1.")
                               .arg(buildCatalog(description, terms).tools().size());
        if (terms.preset == nullptr || terms.preset->keyTestTool.empty()) {
            lastKnown.keep(description, false);
            return finish(found);
        }
        const RawObject params =
            RawObject::from({{"name", terms.preset->keyTestTool}, {"arguments", Json::object()}});
        conversation->request({1, "tools/call", params}, {},
                              [&lastKnown, description, finish, found](RemoteReply tested) {
                                  lastKnown.keep(description, false);
                                  const auto problem = problemInKeyTest(std::move(tested));
                                  problem ? finish(*problem) : finish(found);
                              });
    });
}

} // namespace aik
