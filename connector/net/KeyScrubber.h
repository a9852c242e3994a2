#pragma once

#include "base/Secret.h"

#include <string>
#include <string_view>

namespace aik {

/// Masks a key that a service echoes: as it is, JSON-escaped or percent-encoded, once or more. Valid JSON
/// stays valid. A key of under six characters is left alone, since it would match ordinary text.
class KeyScrubber {
public:
    KeyScrubber() = default;
    explicit KeyScrubber(Secret key);

    const Secret& key() const { return m_key; }
    void scrub(std::string& text) const;

    /// For the next piece of a stream. An end that may be the start of the key is held back for the piece
    /// after it; no key holds a line end, so whole lines never wait.
    void scrubPiece(std::string& piece, bool isLast);

private:
    /// Gives the length of the text that is certain, which is all of it unless `mayContinue`.
    std::size_t mask(std::string& text, bool mayContinue) const;

    Secret m_key;
    std::string m_heldBack;
};

} // namespace aik
