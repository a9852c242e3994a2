#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace aik {

/// What we had to put around a file's first entry: the root key, a line end, or the whole file. Nothing in
/// the text shows that these are ours, so we remember where they are. It holds none of the file's content.
struct Scaffold {
    std::string digest; ///< Of the text with the scaffold and without the entry.
    std::size_t offset = 0;
    std::size_t length = 0;

    /// None where taking the entry out again gives the `original` text by itself.
    static std::optional<Scaffold> between(std::string_view original, std::string_view emptied);

    /// Leaves a text that someone has changed since as it is.
    std::string takenFrom(std::string emptied) const;
};

} // namespace aik
