#pragma once

#include "base/Strings.h"

#include <array>
#include <optional>
#include <string_view>

namespace aik {

/// Specialise with an array of the names that users and stored files know, in the order of the enumerators.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> enumNames{};

template <typename Enum>
constexpr std::string_view nameOf(Enum value)
{
    return enumNames<Enum>.at(static_cast<std::size_t>(value));
}

/// Ignores letter case and spaces around the name.
template <typename Enum>
std::optional<Enum> enumNamed(std::string_view name)
{
    for (std::size_t i = 0; i < enumNames<Enum>.size(); ++i) {
        if (equalsIgnoringCase(enumNames<Enum>.at(i), trimmed(name)))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <typename... Names>
constexpr std::array<std::string_view, sizeof...(Names)> names(Names... each)
{
    return {each...};
}

} // namespace aik
