#pragma once

#include "base/Result.h"

#include <QString>

namespace aik {

/// The owner-only folder that holds settings and audit.
class Profile {
public:
    /// `$AIK_HOME`, else defaultFolder().
    static QString chosenFolder();
    static QString defaultFolder();

    /// Creates the folder where it is missing.
    static Result<Profile> open(const QString& folder = chosenFolder());

    const QString& folder() const { return m_folder; }
    QString settingsFile() const { return m_folder + "/settings.db"; }
    QString auditFile() const { return m_folder + "/audit.db"; }

private:
    explicit Profile(QString folder);

    QString m_folder;
};

} // namespace aik
