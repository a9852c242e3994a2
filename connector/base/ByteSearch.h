#pragma once

#include <cstddef>

namespace aik {

/// The first index in [from, end) for which `test` gives other than 0, or else `end`. Where `test` has no
/// branch (use `&` and `|`), compilers turn the inner loop into vector instructions.
template <typename Test>
std::size_t firstIndexWhere(std::size_t from, std::size_t end, const Test& test)
{
    constexpr std::size_t block = 16;
    for (; from + block <= end; from += block) {
        unsigned char found = 0;
        for (std::size_t k = 0; k < block; ++k)
            found |= static_cast<unsigned char>(test(from + k));
        if (found != 0)
            break;
    }
    while (from < end && test(from) == 0)
        ++from;
    return from;
}

} // namespace aik
