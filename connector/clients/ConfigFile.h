#pragma once

#include "clients/ConfigDocument.h"

#include <QDateTime>
#include <QStringList>

namespace aik {

/// An AI app's config file as it was at one moment. A file that does not exist reads as an empty one.
class ConfigFile {
public:
    static constexpr std::size_t sizeLimit = 64 * limits::mebibyte;
    static constexpr int backupsKept = 5;

    /// Fails with `config_unreadable`, `config_too_large`, `config_unparsable` or `config_wrong_shape`.
    static Result<ConfigFile> read(const QString& path, const ConfigFormat& format);

    const QString& path() const { return m_path; }
    bool exists() const { return m_exists; }
    const QDateTime& modified() const { return m_modified; }
    bool hasBom() const { return !m_bom.empty(); }
    const ConfigDocument& document() const { return *m_document; }

    /// ConfigDocument's edits, with errors that name the file.
    Result<std::string> with(const std::string& name, const Json& entry) const;
    Result<std::string> without(const std::string& name) const;

    /// Backs the file up, then replaces it in one step with an owner-only one, through any symlink. Gives the
    /// backup's path, which is empty for a new file. Fails with `config_not_writable`, or with
    /// `config_changed` where someone else has written since read().
    Result<QString> write(std::string_view text) const;
    /// For a file that we made and that holds nothing but our entry. It needs no backup.
    Result<> remove() const;
    /// Whether the file still has the size and time that it had when it was read.
    bool isCurrent() const;

    /// Our backups of the file at `path`, oldest first. They lie beside it, since they may hold keys.
    static QStringList backupsOf(const QString& path);

private:
    ConfigFile() = default;
    QString backUp() const;
    void checkUnchanged() const;

    QString m_path;
    bool m_exists = false;
    QDateTime m_modified;
    std::string m_bom;
    ConfigDocumentPtr m_document;
};

} // namespace aik
