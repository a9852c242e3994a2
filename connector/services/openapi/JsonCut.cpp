#include "services/openapi/JsonCut.h"

#include "base/JsonGrammar.h"
#include "base/JsonScan.h"
#include "base/Redaction.h"
#include "base/Strings.h"

#include <algorithm>
#include <numeric>

namespace aik {
namespace {

/// Each level reads its whole text again.
constexpr int deepestCut = 16;
constexpr std::size_t smallestUsefulRoom = 32;
constexpr std::size_t mostLosses = 3;

std::string withoutWhiteSpace(std::string_view json)
{
    std::string tight;
    tight.reserve(json.size());
    std::size_t copied = 0;
    for (std::size_t i = 0; i < json.size(); i = json[i] == '"' ? endOfJsonString(json, i) : i + 1) {
        if (static_cast<unsigned char>(json[i]) > ' ')
            continue;
        if (i > copied)
            tight += json.substr(copied, i - copied);
        copied = i + 1;
    }
    tight += json.substr(copied);
    return tight;
}

class JsonCutter {
public:
    std::vector<std::string> losses;

    /// Empty where nothing useful fits.
    std::string cut(std::string_view value, std::size_t room, const std::string& where, int depth)
    {
        if (value.size() <= room)
            return std::string(value);
        if (room < smallestUsefulRoom || depth > deepestCut)
            return {};
        if (value.front() == '[')
            return cutList(value, room, where, depth);
        if (value.front() == '{')
            return cutObject(value, room, where, depth);
        return value.front() == '"' ? cutText(value, room, where) : std::string();
    }

    void note(const std::string& where, const std::string& loss)
    {
        if (losses.size() < mostLosses)
            losses.push_back((where.empty() ? "" : std::string(utf8Prefix(where, 40)) + ": ") + loss);
    }

private:
    std::string cutText(std::string_view text, std::size_t room, const std::string& where)
    {
        const std::size_t limit = utf8Prefix(text, room - cutMark.size() - 1).size();
        std::size_t end = 1;
        for (std::size_t next = 1; next <= limit;) {
            end = next;
            next += text[next] == '\\' ? jsonEscapeLength(text.substr(next)) : 1;
        }
        note(where, "the start of a text of " + std::to_string(text.size() - 2) + " bytes");
        return std::string(text.substr(0, end)).append(cutMark) + '"';
    }

    std::string cutList(std::string_view list, std::size_t room, const std::string& where, int depth)
    {
        const auto items = jsonChildren(list);
        std::size_t kept = 0;
        std::size_t end = 1;
        for (; kept < items.size() && end + items[kept].size() + 1 <= room; ++kept)
            end += items[kept].size() + 1;
        if (items.size() > 1)
            note(where, "the first " + std::to_string(std::max<std::size_t>(kept, 1)) + " of "
                            + std::to_string(items.size()) + " items");
        if (kept > 0)
            return std::string(list.substr(0, end - 1)) + ']';
        const std::string first = cut(items.front(), room - 2, where + "[0]", depth + 1);
        if (first.empty())
            note(where, "no item fits");
        return '[' + first + ']';
    }

    std::string cutObject(std::string_view object, std::size_t room, const std::string& where, int depth)
    {
        const auto children = jsonChildren(object);
        const std::size_t count = children.size() / 2;
        // Small before large, and plain values first, so that what is left over goes to the large lists.
        const auto urgency = [&](std::size_t i) {
            const std::string_view value = children[2 * i + 1];
            const bool isPlain = value.front() != '[' && value.front() != '{' && value.size() < room / 8;
            return std::pair(!isPlain, value.size());
        };
        std::vector<std::size_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return urgency(a) < urgency(b); });

        std::vector<std::pair<std::size_t, std::string>> kept;
        std::size_t left = room - 1;
        for (std::size_t done = 0; done < count; ++done) {
            const std::string_view key = children[2 * order[done]];
            const std::size_t share = std::max(left / (count - done), std::min(left, room / 4));
            if (share <= key.size() + 2)
                continue;
            const std::string name(key.substr(1, key.size() - 2));
            const std::string value = cut(children[2 * order[done] + 1], share - key.size() - 2,
                                          where.empty() ? name : joined({where, name}, "."), depth + 1);
            if (!value.empty())
                left -= kept.emplace_back(order[done], std::string(key) + ':' + value).second.size() + 1;
        }
        if (kept.size() < count)
            note(where, std::to_string(kept.size()) + " of " + std::to_string(count) + " members");
        std::sort(kept.begin(), kept.end());
        std::string text = "{";
        for (const auto& entry : kept)
            text.append(text.size() > 1 ? "," : "").append(entry.second);
        return text + '}';
    }
};

} // namespace

CutJson cutJson(std::string_view validJson, std::size_t bytes)
{
    JsonCutter cutter;
    std::string text = cutter.cut(withoutWhiteSpace(validJson), bytes, {}, 0);
    if (text.empty())
        return {"null", {"nothing fits"}};
    return {std::move(text), std::move(cutter.losses)};
}

} // namespace aik
