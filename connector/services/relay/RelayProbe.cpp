#include "services/relay/RelayProbe.h"

#include "remote/ToolListing.h"
#include "services/relay/RelayHealth.h"

namespace aik {
namespace {

/// The tool does nothing but try the key, so a failure in unknown words is taken for the key's.
std::optional<Error> problemInKeyTest(const Preset& preset, RemoteReply reply)
{
    if (!reply.answer)
        return reply.answer.error();
    const auto complaint = complaintIn(reply);
    if (!complaint)
        return std::nullopt;
    return problemInWords(preset.statusMeantBy(*complaint).value_or(401), *complaint);
}

/// A key's prefix can suggest a preset for another provider's server, which lists other tools.
bool canTestKey(const Preset* preset, const Catalog& catalog)
{
    return preset != nullptr && !preset->keyTestTool.empty()
           && (catalog.tools().empty() || catalog.find(preset->keyTestTool) != nullptr);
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
        const RelayCatalog catalog = buildCatalog(description, terms);
        const Text found =
            Text::tr("The server answers. Tools that it offers: %1.").arg(catalog.tools().size());
        if (!canTestKey(terms.preset, catalog)) {
            lastKnown.keep(description, false);
            return finish(found);
        }
        const RawObject params =
            RawObject::from({{"name", terms.preset->keyTestTool}, {"arguments", Json::object()}});
        conversation->request(
            {1, "tools/call", params}, {},
            [&lastKnown, description, finish, found, preset = terms.preset](RemoteReply tested) {
                lastKnown.keep(description, false);
                const auto problem = problemInKeyTest(*preset, std::move(tested));
                problem ? finish(*problem) : finish(found);
            });
    });
}

} // namespace aik
