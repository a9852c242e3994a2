#pragma once

#include "base/EnumNames.h"
#include "store/Profile.h"

#include <QLocalServer>
#include <QLockFile>

#include <functional>
#include <memory>
#include <optional>

namespace aik {

struct InstanceStatus {
    qint64 processId = 0;
    std::uint16_t port = 0; ///< 0 where it does not listen.
    bool isDesktop = false;
    std::string version;
    std::string problem; ///< Why it has not moved to the configured port, in English; usually empty.
};

/// Makes a program the only one of its role for a profile, and lets others ask it a few things over a local
/// socket that only the owner can reach. Everything else goes through the stores.
class Instance : public QObject {
    Q_OBJECT

public:
    /// A window need not be the server: it may stand beside `aik serve`.
    enum class Role { Server, Window };
    enum class Command { Status, Stop, Show, Watch };

    /// Fails with `already_running`.
    static Result<std::unique_ptr<Instance>> claim(const Profile& profile, Role role,
                                                   std::function<InstanceStatus()> status);

    /// Blocks until the holder of the role answers, for at most a few seconds; nothing where there is none.
    /// Fails with `instance_unresponsive`.
    static Result<std::optional<InstanceStatus>>
    ask(const Profile& profile, Command command = Command::Status, Role role = Role::Server);

    /// Asks the server for its status, and leaves `socket` connected for as long as that port is the
    /// server's.
    static Result<std::optional<InstanceStatus>> watch(const Profile& profile, QLocalSocket& socket);

    /// Blocks until the role is free, and tells whether that happened in time.
    static bool waitUntilFree(const Profile& profile, std::chrono::milliseconds patience,
                              Role role = Role::Server);

    /// Use claim().
    Instance(const QString& lockFile, std::function<InstanceStatus()> status);

signals:
    void stopRequested();
    void showRequested();
    /// Emit it when the port changes or closes. It disconnects those who watch.
    void portGivenUp();

private:
    static Result<std::optional<InstanceStatus>> askOn(QLocalSocket& socket, const Profile& profile,
                                                       Command command, Role role);
    void answer(QLocalSocket* socket);

    QLockFile m_lock;
    QLocalServer m_server;
    std::function<InstanceStatus()> m_status;
};

template <>
inline constexpr auto enumNames<Instance::Role> = names("server", "window");
template <>
inline constexpr auto enumNames<Instance::Command> = names("status", "stop", "show", "watch");

} // namespace aik
