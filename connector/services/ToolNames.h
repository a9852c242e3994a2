#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace aik {

struct WantedName {
    std::string name;
    /// What tells it from another of the same name, such as its route. May be empty.
    std::string identity;
};

/// A name for each tool, in order: unique, of `[A-Za-z0-9_-]`, and within 64 characters after an AI app has
/// put `mcp__<service>__` before it. A name that is fine stays as it is. Others get underscores and, where
/// they are too long or clash, an ending that depends on the tool alone, never on its place in the list.
std::vector<std::string> toolNamesFor(std::string_view service, const std::vector<WantedName>& wanted);

} // namespace aik
