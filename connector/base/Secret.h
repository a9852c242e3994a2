#pragma once

#include "base/Result.h"

#include <string>
#include <string_view>

namespace aik {

/// A key. It does not convert to text by itself, so each place where one leaves is a call to reveal().
class Secret {
public:
    /// In a fingerprint, for the characters that it hides. No key holds it.
    static constexpr std::string_view gap = "…";
    static constexpr std::size_t leastHidden = 12;

    Secret() = default;
    explicit Secret(std::string value)
        : m_value(std::move(value))
    {
    }

    /// A key as people paste or save it: a BOM, spaces, line ends, quotes and "Bearer " around it are
    /// dropped. Refuses what could not travel in a header, without quoting it.
    static Result<Secret> fromPasted(std::string_view text);

    const std::string& reveal() const { return m_value; }
    bool isEmpty() const { return m_value.empty(); }

    /// Takes the same time wherever the first difference is.
    bool matches(std::string_view candidate) const;

    /// Enough to tell two keys apart and safe to store: `aik_…9f3c`. A short key shows none of its end.
    std::string fingerprint() const;

private:
    std::string m_value;
};

} // namespace aik
