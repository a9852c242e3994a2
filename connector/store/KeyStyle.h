#pragma once

#include "base/EnumNames.h"
#include "base/Result.h"

#include <string>

namespace aik {

/// Where in a request a service key goes.
struct KeyStyle {
    enum class Place { Header, Query, Cookie };

    Place place = Place::Header;
    std::string name = "Authorization";
    std::string prefix = "Bearer "; ///< Only a header has one.

    /// Reads `Header: Prefix {key}`, `?name={key}` or `Cookie: name={key}`. Fails with `key_style_invalid`,
    /// which never quotes the text: it may hold the key itself.
    static Result<KeyStyle> from(std::string_view pattern);
    /// As from() takes it.
    std::string pattern() const;

    bool operator==(const KeyStyle&) const = default;
};
template <>
inline constexpr auto enumNames<KeyStyle::Place> = names("header", "query", "cookie");

} // namespace aik
