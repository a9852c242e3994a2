#include "admin/ServiceContents.h"

#include "base/JsonGrammar.h"

namespace aik {
namespace {

struct ContentList {
    const char* method;
    const char* member;
    const char* idMember;
    bool mayBeMissing = false;
};

struct ContentListing {
    Gateway& gateway;
    std::string service;
    std::shared_ptr<Service> running;
    ContentKind kind;
    std::vector<ContentList> lists; ///< Those still to be read, from the back.
    Callback<std::vector<ContentEntry>> done;
    std::vector<ContentEntry> entries;
    int pagesLeft = 100;
};

void takeContentPage(ContentListing& listing, const Json& page)
{
    const ContentList& list = listing.lists.back();
    const bool isPrompt = listing.kind == ContentKind::Prompt;
    for (const Json& item : member(page, list.member)) {
        ContentEntry entry{stringMember(item, list.idMember), {}, member(item, "arguments")};
        for (const char* words : {"description", "title", "name"}) {
            if (entry.description.empty() && stringMember(item, words) != entry.id)
                entry.description = stringMember(item, words);
        }
        const Message use{.method = isPrompt ? "prompts/get" : "resources/read",
                          .params = {{isPrompt ? "name" : "uri", entry.id}}};
        entry.toolsBehind = listing.running->termsOf(use).toolsBehind;
        entry.listedSize = dumpJson(item).size();
        listing.entries.push_back(std::move(entry));
    }
}

void readContentPage(const std::shared_ptr<ContentListing>& listing, const std::string& cursor)
{
    if (listing->lists.empty() || listing->entries.size() >= mostContentEntries || listing->pagesLeft-- == 0)
        return listing->done(std::move(listing->entries));
    RawObject params;
    if (!cursor.empty())
        params.set("cursor", quoteJson(cursor));
    const auto take = [listing](const Reply& reply) {
        const auto* result = std::get_if<RawObject>(&reply.answer);
        if (result == nullptr && !listing->lists.back().mayBeMissing)
            return listing->done(reply.problem.value_or(
                Error{"call_failed", Text::verbatim(std::get<RpcError>(reply.answer).message)}));
        const Result<Json> page = parseServiceJson(result != nullptr ? result->dump() : "{}");
        if (!page)
            return listing->done(page.error());
        takeContentPage(*listing, *page);
        const std::string& next = stringMember(*page, "nextCursor");
        if (next.empty())
            listing->lists.pop_back();
        readContentPage(listing, next);
    };
    listing->gateway.submit({.sender = Operator{listing->service},
                             .request = Message::request(1, listing->lists.back().method, params),
                             .done = take});
}

} // namespace

void listContents(Gateway& gateway, const std::string& service, ContentKind kind,
                  const Callback<std::vector<ContentEntry>>& done)
{
    const auto running = attempt([&] {
        const SettingsPtr settings = gateway.registry().refresh().orThrow();
        return gateway.registry().serviceFor(*settings->service(service).orThrow());
    });
    if (!running)
        return done(running.error());
    std::vector<ContentList> lists{{"prompts/list", "prompts", "name"}};
    if (kind == ContentKind::Resource)
        lists = {{"resources/list", "resources", "uri"},
                 {"resources/templates/list", "resourceTemplates", "uriTemplate", true}};
    readContentPage(
        std::make_shared<ContentListing>(ContentListing{gateway, service, *running, kind, lists, done}), {});
}

} // namespace aik
