#include "remote/ToolListing.h"

#include "base/Strings.h"

namespace aik {
namespace {

constexpr int mostToolPages = 1000;

struct ToolListing {
    ConversationPtr conversation;
    RawObject params;
    ReplyHandler done;
    RawObject firstPage;
    std::string tools; ///< With commas between them.
    int pages = 0;
};

void listNextPage(const std::shared_ptr<ToolListing>& listing);

void takeToolPage(const std::shared_ptr<ToolListing>& listing, RemoteReply reply)
{
    RawObject* page = reply.result();
    if (page == nullptr)
        return listing->done(std::move(reply));
    if (const std::string* list = page->find("tools"); list != nullptr && list->starts_with('[')) {
        const std::string_view items = trimmed(std::string_view(*list).substr(1, list->size() - 2));
        listing->tools.append(listing->tools.empty() || items.empty() ? "" : ",").append(items);
    }
    const Json cursor = parsedMember(*page, "nextCursor");
    if (++listing->pages == 1)
        listing->firstPage = std::move(*page);

    if (listing->tools.size() > limits::upstreamReply || listing->pages > mostToolPages) {
        reply.answer = Error{"reply_too_large",
                             Text::tr("The server's list of tools goes past the limit of %1 pages or %2 MiB.")
                                 .arg(mostToolPages)
                                 .arg(limits::upstreamReply / limits::mebibyte)};
    } else if (cursor.is_string()) {
        listing->params.set("cursor", dumpJson(cursor));
        return listNextPage(listing);
    } else {
        listing->firstPage.erase("nextCursor");
        listing->firstPage.set("tools", "[" + listing->tools + "]");
        reply.answer = RpcAnswer(std::move(listing->firstPage));
    }
    listing->done(std::move(reply));
}

void listNextPage(const std::shared_ptr<ToolListing>& listing)
{
    Conversation& conversation = *listing->conversation;
    conversation.request({conversation.server().newRequestId(), "tools/list", listing->params}, {},
                         [listing](RemoteReply reply) { takeToolPage(listing, std::move(reply)); });
}

} // namespace

Error toolsNotListed(const RpcError& error)
{
    return {"tools_not_listed", Text::tr("The server refuses to list its tools."),
            Text::tr("Check that the service key is valid and may use them."),
            std::string(utf8Prefix(error.message, 500))};
}

void listAllTools(const ConversationPtr& conversation, RawObject params, ReplyHandler done)
{
    listNextPage(
        std::make_shared<ToolListing>(ToolListing{conversation, std::move(params), std::move(done)}));
}

} // namespace aik
