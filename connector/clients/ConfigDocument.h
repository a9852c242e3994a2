#pragma once

#include "base/EnumNames.h"
#include "base/Json.h"

#include <memory>
#include <vector>

namespace aik {

/// Both kinds of JSON are read alike. `Json` says that the app itself takes no comments or trailing commas.
enum class Syntax { Json, Jsonc, Toml };
template <>
inline constexpr auto enumNames<Syntax> = names("json", "jsonc", "toml");

struct ConfigFormat {
    Syntax syntax = Syntax::Json;
    std::string root; ///< The top-level key that holds the servers, by name.
};

class ConfigDocument;
using ConfigDocumentPtr = std::shared_ptr<const ConfigDocument>;

/// The text of an AI app's config, and edits to one server's entry that leave every other byte alone. Each
/// edit is parsed again and compared with what was meant before it is given out.
class ConfigDocument {
public:
    /// `text` has no BOM. Fails with `config_unparsable`, giving line and column, or `config_wrong_shape`.
    static Result<ConfigDocumentPtr> parse(std::string text, const ConfigFormat& format);
    /// A config that holds this entry alone.
    static std::string snippet(const ConfigFormat& format, const std::string& name, const Json& entry);

    virtual ~ConfigDocument() = default;

    const std::string& text() const { return m_text; }
    /// An object, or null where there are none.
    const Json& servers() const { return member(m_value, m_format.root); }
    /// Whether it relies on comments or trailing commas that its app may refuse.
    virtual bool isTooLoose() const { return false; }

    /// Adds or replaces the entry. Where only strings differ, only they are touched.
    Result<std::string> with(const std::string& name, const Json& entry) const;
    /// Takes out what with() added, but for what it had to put around a first entry.
    Result<std::string> without(const std::string& name) const;

protected:
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    using Path = std::vector<std::string>;

    ConfigDocument(std::string text, ConfigFormat format);

    /// These throw Failure.
    virtual Json read() = 0;
    virtual std::string added(const std::string& name, const Json& entry) const = 0;
    virtual std::string removed(const std::string& name) const = 0;
    virtual std::string replaced(const std::string& name, const Json& entry) const;
    /// Of the string at `path` below the root key, quotes included.
    virtual Span spanOfString(const Path& path) const = 0;

    const ConfigFormat& format() const { return m_format; }
    std::string_view lineEnd() const;
    std::string spliced(Span span, std::string_view replacement) const;
    /// An object's keys as people write them: plain values, then lists, then objects.
    static std::vector<std::string> keysInReadingOrder(const Json& object);

private:
    using Splices = std::vector<std::pair<Span, std::string>>;

    bool findChangedStrings(const Json& from, const Json& to, Path& path, Splices& splices) const;
    std::string checked(std::string edited, const std::string& name, const Json& entry) const;

    std::string m_text;
    ConfigFormat m_format;
    Json m_value;
};

} // namespace aik
