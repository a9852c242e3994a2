#pragma once

#include "clients/ConfigDocument.h"

namespace aik {

/// TOML. A new entry is a table at the end of the file, or a member where the root is an inline table.
class TomlDocument : public ConfigDocument {
public:
    TomlDocument(std::string text, ConfigFormat format);
    ~TomlDocument() override;
    Q_DISABLE_COPY_MOVE(TomlDocument)

private:
    struct Parsed;

    Json read() override;
    std::string added(const std::string& name, const Json& entry) const override;
    std::string removed(const std::string& name) const override;
    Span spanOfString(const Path& path) const override;

    std::string removedFromInlineRoot(const std::string& name) const;
    static std::vector<std::string> assignments(const Json& object);
    static std::string written(const Json& value);

    std::unique_ptr<Parsed> m_parsed;
};

} // namespace aik
