#pragma once

#include "clients/ConfigDocument.h"

#include <optional>

namespace aik {

/// JSON with comments and trailing commas. A new member goes first in its object, where adding it changes no
/// other line and moves no comment away from what it describes.
class JsonDocument : public ConfigDocument {
public:
    JsonDocument(std::string text, ConfigFormat format);

    bool isTooLoose() const override { return m_isLoose && format().syntax == Syntax::Json; }

private:
    struct Member {
        std::size_t key = 0;
        Span value;
    };

    Json read() override;
    std::string added(const std::string& name, const Json& entry) const override;
    std::string removed(const std::string& name) const override;
    std::string replaced(const std::string& name, const Json& entry) const override;
    Span spanOfString(const Path& path) const override;

    std::optional<Member> find(Span object, const std::string& key) const;
    Member memberAt(const Path& path) const;
    std::string inserted(Span object, const std::string& key, const Json& value) const;
    std::string indentAt(std::size_t offset) const;
    std::string indentStep() const;
    std::string written(const Json& value, const std::optional<std::string>& indent) const;

    // Both are the text with some bytes turned to spaces, so offsets hold in all three.
    std::string m_withoutComments;
    std::string m_strict;
    bool m_isLoose = false;
    std::optional<Span> m_top; ///< None in a file of only spaces and comments.
};

} // namespace aik
