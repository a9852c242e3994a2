#include "server/Instance.h"

#include "base/Json.h"
#include "store/Grant.h"
#include "store/SpaceReserve.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLocalSocket>
#include <QThread>

namespace aik {
namespace {

constexpr int instanceAnswerMs = 5000;

QString roleFile(const Profile& profile, Instance::Role role, const char* suffix)
{
    return profile.folder() + '/' + toQString(nameOf(role)) + suffix;
}

QString socketName(const Profile& profile, Instance::Role role)
{
    const QString inProfile = roleFile(profile, role, ".socket");
    const QString shortName = "aik-" + toQString(hashOfKey(inProfile.toStdString()).substr(0, 24));
#ifdef Q_OS_WIN
    return shortName;
#else
    // A socket's path holds about 100 bytes, and Qt first binds it under a longer, temporary one. TMPDIR is
    // not used, since an AI app may start the launcher without it.
    return inProfile.toUtf8().size() < 90 ? inProfile : "/tmp/" + shortName;
#endif
}

} // namespace

Instance::Instance(const QString& lockFile, std::function<InstanceStatus()> status)
    : m_lock(lockFile)
    , m_status(std::move(status))
{
    // A crash can leave the file empty, or naming a process id that is in use again, and then only its age
    // marks it as stale. Qt never removes it while its owner lives, who also holds the system's lock on it.
    m_lock.setStaleLockTime(std::chrono::seconds(1));
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { answer(socket); });
        }
    });
}

Result<std::unique_ptr<Instance>> Instance::claim(const Profile& profile, Role role,
                                                  std::function<InstanceStatus()> status)
{
    auto instance = std::make_unique<Instance>(roleFile(profile, role, ".lock"), std::move(status));
    const SpaceLoan loan(profile.folder());
    const bool isLocked = instance->m_lock.tryLock(0);
    if (!isLocked && instance->m_lock.error() == QLockFile::LockFailedError)
        return Error{"already_running", Text::tr("The connector is already running for this profile."),
                     Text::tr("“aik status” shows it, and “aik stop” ends it.")};
    if (isLocked)
        QLocalServer::removeServer(socketName(profile, role));
    if (!isLocked || !instance->m_server.listen(socketName(profile, role)))
        return Error{"profile_unusable",
                     Text::tr("The connector cannot write to its profile, %1.").arg(profile.folder()),
                     Text::tr("Check the folder's permissions and the free space on its disk."),
                     instance->m_server.errorString().toStdString()};
    return instance;
}

void Instance::answer(QLocalSocket* socket)
{
    if (!socket->canReadLine())
        return;
    const auto command = enumNamed<Command>(socket->readLine(64).toStdString());
    const InstanceStatus status = m_status();
    const std::string line = dumpJson({{"pid", status.processId},
                                       {"port", status.port},
                                       {"desktop", status.isDesktop},
                                       {"version", status.version},
                                       {"problem", status.problem}});
    socket->write(QByteArray::fromStdString(line + '\n'));
    socket->flush();
    if (command == Command::Watch)
        connect(this, &Instance::portGivenUp, socket, &QLocalSocket::abort);
    else
        socket->disconnectFromServer();
    // Queued, so that a receiver may delete this object.
    if (command == Command::Stop || command == Command::Show)
        QMetaObject::invokeMethod(
            this, command == Command::Stop ? &Instance::stopRequested : &Instance::showRequested,
            Qt::QueuedConnection);
}

Result<std::optional<InstanceStatus>> Instance::ask(const Profile& profile, Command command, Role role)
{
    QLocalSocket socket;
    return askOn(socket, profile, command, role);
}

Result<std::optional<InstanceStatus>> Instance::watch(const Profile& profile, QLocalSocket& socket)
{
    return askOn(socket, profile, Command::Watch, Role::Server);
}

Result<std::optional<InstanceStatus>> Instance::askOn(QLocalSocket& socket, const Profile& profile,
                                                      Command command, Role role)
{
    const std::optional<InstanceStatus> nobody;
    const QString name = socketName(profile, role);
    // Under /tmp, another user could have put a socket there.
    if (const QFileInfo file(name);
        file.isAbsolute() && file.ownerId() != QFileInfo(profile.folder()).ownerId())
        return nobody;
    socket.connectToServer(name);
    if (!socket.waitForConnected(instanceAnswerMs))
        return nobody;
    socket.write(QByteArray::fromStdString(std::string(nameOf(command)) + '\n'));
    while (!socket.canReadLine() && socket.waitForReadyRead(instanceAnswerMs)) {
    }
    if (!socket.canReadLine() && socket.state() != QLocalSocket::ConnectedState)
        return nobody;
    const auto answer = parseJson(socket.readLine().toStdString());
    if (!answer || !member(*answer, "pid").is_number() || !member(*answer, "port").is_number())
        return Error{"instance_unresponsive", Text::tr("The connector is running but does not answer."),
                     Text::tr("End it in the system's task manager and start it again.")};
    return std::optional(InstanceStatus{member(*answer, "pid").get<qint64>(),
                                        member(*answer, "port").get<std::uint16_t>(),
                                        member(*answer, "desktop") == true, stringMember(*answer, "version"),
                                        stringMember(*answer, "problem")});
}

bool Instance::waitUntilFree(const Profile& profile, std::chrono::milliseconds patience, Role role)
{
    // Only looks: taking the lock, even briefly, could make a starting instance believe that another runs.
    const QDeadlineTimer deadline(patience);
    while (QFileInfo::exists(roleFile(profile, role, ".lock"))) {
        if (deadline.hasExpired())
            return false;
        QThread::msleep(10);
    }
    return true;
}

} // namespace aik
