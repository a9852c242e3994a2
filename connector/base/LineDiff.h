#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace aik {

struct DiffLine {
    enum class Kind : char { Same = ' ', Removed = '-', Added = '+' };

    Kind kind;
    std::string text;
};

/// Every line of both texts, in order. Texts too long to align are shown as removed and added.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

} // namespace aik
