#include "base/LineDiff.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace aik {
namespace {

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

} // namespace

std::string markedDifference(std::string_view before, std::string_view after)
{
    const auto old = linesOf(before);
    const auto current = linesOf(after);
    constexpr std::size_t largestTable = 4'000'000;
    const std::size_t width = current.size() + 1;
    const bool isAligned = (old.size() + 1) * width <= largestTable;

    // How many lines the rests from old[i] and current[j] have in common.
    std::vector<std::uint16_t> table(isAligned ? (old.size() + 1) * width : 0);
    const auto common = [&](std::size_t i, std::size_t j) -> std::uint16_t& { return table[i * width + j]; };
    for (std::size_t i = isAligned ? old.size() : 0; i-- > 0;) {
        for (std::size_t j = current.size(); j-- > 0;)
            common(i, j) = old[i] == current[j] ? std::uint16_t(common(i + 1, j + 1) + 1)
                                                : std::max(common(i + 1, j), common(i, j + 1));
    }

    std::string marked;
    for (std::size_t i = 0, j = 0; i < old.size() || j < current.size();) {
        if (i < old.size() && j < current.size() && old[i] == current[j]) {
            marked.append("  ").append(old[i++]);
            ++j;
        } else if (j == current.size()
                   || (i < old.size() && (!isAligned || common(i + 1, j) >= common(i, j + 1)))) {
            marked.append("- ").append(old[i++]);
        } else {
            marked.append("+ ").append(current[j++]);
        }
        marked += '\n';
    }
    return marked;
}

} // namespace aik
