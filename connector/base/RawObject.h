#pragma once

#include "base/Json.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aik {

/// A JSON object whose members stay text: order, unknown fields and the digits of numbers all survive
/// while single members are read or replaced.
class RawObject {
public:
    /// `validJson` must have been checked already. Gives nothing where it is no object.
    static std::optional<RawObject> split(std::string_view validJson);
    /// The same, without a second copy of a member that is most of the text.
    static std::optional<RawObject> takeApart(std::string validJson);
    static RawObject from(const Json& object);

    /// The member's JSON text. Of two with one name the last counts, as in parseJson.
    const std::string* find(std::string_view key) const;
    void set(std::string_view key, std::string valueJson);
    /// Erases the member and gives its text.
    std::optional<std::string> take(std::string_view key);
    void erase(std::string_view key);

    void appendTo(std::string& out) const;
    std::string dump() const;

private:
    struct Member {
        std::string key;
        std::string valueJson;
    };
    std::vector<Member> m_members;
};

} // namespace aik
