#include "services/relay/ToolSource.h"

#include "base/Strings.h"
#include "remote/ToolListing.h"

#include <QPointer>

namespace aik {
namespace {

using namespace std::chrono_literals;

/// A tool's claim to read is believed for this long.
constexpr std::chrono::seconds catalogLifetime = 5min;
constexpr std::chrono::seconds pauseAfterFailure = 5s;

} // namespace

std::chrono::seconds ToolSource::patience(bool hasFallback)
{
    // AI apps give a server from 10 to 60 seconds to start.
    return hasFallback ? 4s : 25s;
}

ToolSource::ToolSource(ConversationPtr conversation, LastKnown& lastKnown, CatalogTerms terms)
    : m_conversation(std::move(conversation))
    , m_lastKnown(lastKnown)
    , m_terms(std::move(terms))
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        fallBack({"timeout", Text::tr("The server is slow to list its tools."),
                  Text::tr("Try again in a moment.")});
    });
    // Those who wait keep this object alive, so they are moved out before they go.
    connect(&m_conversation->server(), &QObject::destroyed, this, [this] { std::exchange(m_waiting, {}); });
}

void ToolSource::outdateIfOlderThan(std::chrono::seconds age)
{
    m_isOutdated = m_isOutdated || std::chrono::steady_clock::now() - m_asked >= age;
}

void ToolSource::expect(const Message& request)
{
    const bool isListing = request.method == "tools/list" && !request.params.contains("cursor");
    if (isListing)
        outdateIfOlderThan(0s);
    else if (request.method == "tools/call" && m_catalog
             && m_catalog->find(stringMember(request.params, "name")) == nullptr)
        outdateIfOlderThan(1s);
    if (!isListing && !m_isOutdated)
        return;
    // What a server lists may depend on the capabilities that the request declares.
    RawObject meta = objectMember(rawParamsOf(request), "_meta");
    meta.erase("progressToken");
    m_listParams = {};
    if (std::string text = meta.dump(); text != "{}")
        m_listParams.set("_meta", std::move(text));
}

void ToolSource::catalog(std::function<void(CatalogPtr)> done)
{
    outdateIfOlderThan(m_catalog && !m_catalog->problem ? catalogLifetime : pauseAfterFailure);
    const bool hasGivenUpWaiting = m_isFetching && !m_patience.isActive();
    if (m_catalog && (!m_isOutdated || hasGivenUpWaiting))
        return done(m_catalog);
    m_waiting.push_back(std::move(done));
    if (!m_isFetching)
        fetch();
}

void ToolSource::fetch()
{
    m_isFetching = true;
    m_patience.start(patience(m_catalog ? !m_catalog->tools().empty()
                                        : m_lastKnown.read(m_terms.isForModernApp).has_value()));
    listAllTools(m_conversation, m_listParams, [self = QPointer(this)](RemoteReply reply) {
        if (self)
            self->take(std::move(reply));
    });
}

void ToolSource::take(RemoteReply reply)
{
    m_isFetching = m_isOutdated = false;
    m_asked = std::chrono::steady_clock::now();
    m_patience.stop();
    if (!reply.answer)
        return fallBack(reply.answer.error());
    const RpcError* error = reply.rpcError();
    if (error != nullptr && error->code != rpc::methodNotFound)
        return fallBack(toolsNotListed(*error));

    const ServerDescription description{m_conversation->greeting(),
                                        error != nullptr ? RawObject() : std::move(*reply.result())};
    const std::size_t hash =
        std::hash<std::string>()(description.greeting.dump() + description.toolList.dump());
    if (std::exchange(m_descriptionHash, hash) != hash) {
        m_terms.isBridged = m_conversation->isBridged();
        m_catalog = std::make_shared<RelayCatalog>(buildCatalog(description, m_terms));
        m_lastKnown.keep(description, m_terms.isForModernApp);
    }
    tellWaiting();
}

void ToolSource::fallBack(Error problem)
{
    m_descriptionHash = 0;
    ServerDescription description =
        m_catalog ? ServerDescription()
                  : m_lastKnown.read(m_terms.isForModernApp).value_or(ServerDescription());
    if (m_conversation->isOpen())
        description.greeting = m_conversation->greeting();
    RelayCatalog catalog = m_catalog ? *m_catalog : buildCatalog(description, m_terms);
    catalog.problem = std::move(problem);
    m_catalog = std::make_shared<RelayCatalog>(std::move(catalog));
    tellWaiting();
}

void ToolSource::tellWaiting()
{
    const CatalogPtr catalog = m_catalog;
    for (const auto& done : std::exchange(m_waiting, {}))
        done(catalog);
}

} // namespace aik
