#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace aik {

struct CutJson {
    std::string text; ///< Valid JSON.
    /// What was left out, as `data: the first 20 of 900 items`. Empty where only white space was.
    std::vector<std::string> losses;
};

/// Makes `validJson` fit into `bytes`, at least 64. Lists lose their last items and texts their ends, while
/// an object's small members, such as a cursor, stay. Whatever stays keeps its order and its digits.
CutJson cutJson(std::string_view validJson, std::size_t bytes);

} // namespace aik
