#include "clients/Scaffold.h"

#include "store/Grant.h"

#include <algorithm>

namespace aik {

std::optional<Scaffold> Scaffold::between(std::string_view original, std::string_view emptied)
{
    const auto offset = std::size_t(std::ranges::mismatch(original, emptied).in1 - original.begin());
    if (emptied.size() <= original.size() || !emptied.ends_with(original.substr(offset)))
        return std::nullopt;
    return Scaffold{hashOfKey(emptied), offset, emptied.size() - original.size()};
}

std::string Scaffold::takenFrom(std::string emptied) const
{
    if (hashOfKey(emptied) == digest)
        emptied.erase(offset, length);
    return emptied;
}

} // namespace aik
