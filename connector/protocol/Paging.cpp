#include "protocol/Paging.h"

#include <algorithm>
#include <charconv>

namespace aik {
namespace {

constexpr std::size_t pageSize = 1000;
constexpr std::string_view cursorPrefix = "from-";

std::optional<std::size_t> startOfPage(const Json& params)
{
    if (member(params, "cursor").is_null())
        return 0;
    const std::string& cursor = stringMember(params, "cursor");
    if (!cursor.starts_with(cursorPrefix))
        return std::nullopt;
    std::size_t start = 0;
    const char* end = cursor.data() + cursor.size();
    const auto parsed = std::from_chars(cursor.data() + cursorPrefix.size(), end, start);
    return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(start) : std::nullopt;
}

} // namespace

RpcAnswer answerWithPage(const Json& params, std::string_view listName, std::size_t total,
                         const std::function<std::string(std::size_t)>& itemJson, RawObject page)
{
    const auto start = startOfPage(params);
    if (!start)
        return RpcError{rpc::invalidParams,
                        "The cursor is not one that this server gave. List again without it."};
    const std::size_t first = std::min(*start, total);
    const std::size_t end = std::min(first + pageSize, total);
    std::string items = "[";
    for (std::size_t i = first; i < end; ++i)
        items.append(i == first ? "" : ",").append(itemJson(i));
    page.set(listName, items + "]");
    if (end < total)
        page.set("nextCursor", quoteJson(std::string(cursorPrefix) + std::to_string(end)));
    return page;
}

} // namespace aik
