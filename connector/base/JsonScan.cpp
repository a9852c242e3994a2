#include "base/JsonScan.h"

#include "base/Strings.h"

namespace aik {

std::size_t endOfJsonString(std::string_view text, std::size_t start)
{
    for (auto quote = text.find('"', start + 1); quote != std::string_view::npos;
         quote = text.find('"', quote + 1)) {
        const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
        if (backslashes % 2 == 0)
            return quote + 1;
    }
    return text.size();
}

std::vector<std::string_view> jsonChildren(std::string_view container)
{
    std::vector<std::string_view> children;
    std::size_t start = 0;
    const auto endChildAt = [&](std::size_t end) {
        if (const auto child = trimmed(container.substr(start, end - start)); !child.empty())
            children.push_back(child);
        start = end + 1;
    };
    int depth = 0;
    for (std::size_t i = 0; i < container.size(); ++i) {
        const char c = container[i];
        if (c == '"') {
            i = endOfJsonString(container, i) - 1;
        } else if (c == '[' || c == '{') {
            if (++depth == 1)
                start = i + 1;
        } else if (c == ']' || c == '}') {
            if (--depth == 0)
                endChildAt(i);
        } else if ((c == ',' || c == ':') && depth == 1) {
            endChildAt(i);
        }
    }
    return children;
}

} // namespace aik
