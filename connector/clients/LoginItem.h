#pragma once

#include "base/Result.h"
#include "clients/Machine.h"

namespace aik {

/// The user's own entry among the programs that the desktop starts at login: an autostart file on Linux, a
/// launch agent on macOS, and a value under the Run key on Windows. There is one, for one profile.
class LoginItem {
public:
    /// `program` is the desktop app. It is started in the background, on that profile.
    LoginItem(Machine machine, const QString& program, const QString& profileFolder);
    /// For the running program.
    static LoginItem current(const QString& profileFolder);

    /// The file, or the registry key.
    QString place() const;
    /// The file's text, or the value's.
    QString content() const;

    /// False also where the entry starts another program or profile, or the desktop has switched it off.
    bool isOn() const;
    /// Fails with `login_item_unwritable`.
    Result<> setOn(bool isOn) const;

private:
    bool write(bool isOn) const;

    Machine m_machine;
    QStringList m_command;
};

} // namespace aik
