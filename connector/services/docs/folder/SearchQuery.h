#pragma once

#include "base/Result.h"

#include <string>
#include <string_view>
#include <vector>

namespace aik {

/// Words that must follow each other in a page.
struct SearchTerm {
    std::string words; ///< Folded, with spaces between them: never a quote or an operator.
    bool isPrefix = false;
    bool mayBePrefix = false; ///< A single unquoted word of letters, which may be unfinished.
    bool operator==(const SearchTerm&) const = default;
};

/// Any text is a query: only "double quotes" and a `*` after a word mean something.
/// Fails with `query_too_long`.
Result<std::vector<SearchTerm>> parseSearchQuery(std::string_view query);

} // namespace aik
