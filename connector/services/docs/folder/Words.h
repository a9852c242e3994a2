#pragma once

#include <string>
#include <string_view>

namespace aik {

/// Splits text into the words that search knows: in lower case and without accents. In scripts that put no
/// spaces between words, each character is a word, so that any run of them can be found as a phrase.
class Words {
public:
    explicit Words(std::string_view text)
        : m_text(text)
    {
    }

    /// Moves to the next word; false when there is none.
    bool next();

    const std::string& folded() const { return m_folded; }
    /// Byte offsets in the text.
    std::size_t start() const { return m_start; }
    std::size_t end() const { return m_end; }
    bool isUnspaced() const { return m_isUnspaced; }

private:
    std::string_view m_text;
    std::string m_folded;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    bool m_isUnspaced = false;
};

} // namespace aik
