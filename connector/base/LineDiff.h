#pragma once

#include <string>
#include <string_view>

namespace aik {

/// Every line of both texts, in order, after "- ", "+ " or two spaces, and with its line end. Texts too long
/// to align are shown as removed and added.
std::string markedDifference(std::string_view before, std::string_view after);

} // namespace aik
