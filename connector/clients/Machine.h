#pragma once

#include "base/EnumNames.h"

#include <QProcessEnvironment>

#include <optional>

namespace aik {

enum class Platform { Linux, MacOs, Windows };
template <>
inline constexpr auto enumNames<Platform> = names("linux", "macos", "windows");

/// What decides where AI apps keep their files.
struct Machine {
    Platform platform = Platform::Linux;
    QString home;
    QProcessEnvironment environment;

    static Machine current();

    /// Fills in a pattern's leading `~` or `${VARIABLE:-fallback}`. A `*` in a folder's name is matched
    /// against the disk, and where no folder matches there is no path.
    std::optional<QString> resolve(const QString& pattern) const;

    bool hasProgram(const QString& name) const;
};

} // namespace aik
