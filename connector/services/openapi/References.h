#pragma once

#include "base/Json.h"

#include <unordered_map>

namespace aik {

/// Follows `$ref` within one document. Throws Failure, with the reason why an operation cannot be offered.
class References {
public:
    explicit References(const Json& root);

    const Json& root() const { return m_root; }
    /// What `node` stands for in the end: itself, where it is no reference.
    const Json& resolve(const Json& node);
    /// What one reference points at.
    const Json& target(const std::string& reference);

private:
    const Json& m_root;
    std::unordered_map<std::string, const Json*> m_targets;
};

[[noreturn]] void setAside(Text reason);

/// The member where it is a list, or else an empty list.
const Json& listMember(const Json& object, std::string_view key);
/// The member where it is an object, or else an empty object.
const Json& objectMember(const Json& object, std::string_view key);
/// The strings of a list, or the one string.
std::vector<std::string> stringsOf(const Json& value);
/// Trimmed, and cut with an ellipsis.
std::string shortened(std::string_view text, std::size_t bytes);

} // namespace aik
