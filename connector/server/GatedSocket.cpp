#include "server/GatedSocket.h"

#include "base/Limits.h"
#include "base/Steps.h"

#include <QPointer>

namespace aik {
namespace {

using namespace std::chrono_literals;

thread_local GatedSocket* releasingSocket = nullptr;

constexpr auto idleTime = 120s;
/// Closing with unread input resets the connection, and the client may then lose our answer.
constexpr auto lingerTime = 2s;
/// A client that does not read its replies gets no further request handled.
constexpr qint64 unsentToPause = 1 * limits::mebibyte;
/// Clients and proxies give up on a silent stream: Node's fetch after five minutes.
constexpr auto keepAliveTime = 15s;

} // namespace

GatedSocket::GatedSocket(QTcpSocket* real, RequestHandler& handler, QObject* parent)
    : QTcpSocket(parent)
    , m_real(real)
    , m_handler(handler)
    , m_deadline(Clock::now() + limits::requestDelivery)
{
    real->setParent(this);
    real->setReadBufferSize(2 * limits::requestHead);
    real->setSocketOption(LowDelayOption, 1);
    setSocketState(ConnectedState);
    setPeerAddress(real->peerAddress());
    setPeerPort(real->peerPort());
    QIODevice::open(ReadWrite); // NOLINT(bugprone-parent-virtual-call): there is no socket to open
    connect(real, &QTcpSocket::readyRead, this, [this] { queueStep(this, [this] { advance(); }); });
    connect(real, &QTcpSocket::bytesWritten, this, [this] {
        m_stalls = 0;
        if (m_stage == Stage::Idle)
            advance();
    });
    // Queued, so that nobody hears of it from inside their own write.
    connect(real, &QTcpSocket::disconnected, this, &GatedSocket::lose, Qt::QueuedConnection);
}

GatedSocket::~GatedSocket()
{
    m_real->disconnect(this);
    setSocketState(UnconnectedState);
}

GatedSocket* GatedSocket::releasing()
{
    return releasingSocket;
}

void GatedSocket::enter(Stage stage, std::optional<Clock::duration> allowed)
{
    m_stage = stage;
    m_deadline = allowed ? Clock::now() + *allowed : Clock::time_point::max();
}

void GatedSocket::advance()
{
    if (std::exchange(m_isAdvancing, true))
        return;
    try {
        while (step()) {
        }
    } catch (const FramingFault& fault) {
        refuse(fault);
    }
    m_isAdvancing = false;
}

bool GatedSocket::readMore()
{
    if (m_real->bytesAvailable() <= 0)
        return false;
    const QByteArray bytes = m_real->read(m_real->bytesAvailable());
    m_framer.append({bytes.data(), std::size_t(bytes.size())});
    return true;
}

bool GatedSocket::step()
{
    switch (m_stage) {
    case Stage::Idle:
        if (m_real->bytesToWrite() > unsentToPause || !(m_framer.hasBytes() || readMore()))
            return false;
        m_grantId.clear();
        enter(Stage::Head, limits::requestDelivery);
        return true;
    case Stage::Head:
        if (auto head = m_framer.takeHead()) {
            m_head = std::move(*head);
            screen();
            return true;
        }
        return readMore();
    case Stage::Body:
        if (const auto body = m_framer.takeBody(m_head)) {
            release(*body);
            return true;
        }
        if (std::exchange(m_head.wantsContinue, false))
            m_real->write("HTTP/1.1 100 Continue\r\n\r\n");
        return readMore();
    case Stage::Closing:
        if (m_real->isOpen())
            m_real->skip(m_real->bytesAvailable());
        return false;
    case Stage::Screening:
    case Stage::Handling:
        break;
    }
    return false;
}

void GatedSocket::screen()
{
    const Clock::duration timeLeft = m_deadline - Clock::now();
    enter(Stage::Screening, std::nullopt);
    m_handler.screen(m_head, [this, alive = QPointer(this), timeLeft](RequestHandler::Admission admission) {
        if (!alive || m_stage != Stage::Screening)
            return;
        if (const auto* answer = std::get_if<HttpAnswer>(&admission))
            return turnAway(*answer);
        m_grantId = std::move(std::get<std::string>(admission));
        enter(Stage::Body, timeLeft);
        advance();
    });
}

void GatedSocket::release(const std::string& body)
{
    m_closesAfterReply = m_head.wantsClose;
    constexpr std::size_t usualHead = 64;
    std::string text;
    text.reserve(usualHead + body.size());
    text.append(m_head.method).append(" ").append(m_head.path).append(" HTTP/1.1\r\nContent-Length: ");
    text.append(std::to_string(body.size())).append("\r\n\r\n").append(body);
    enter(Stage::Handling, std::nullopt);
    // From Qt 6.5 the server also reads unasked, and must find nothing until releasing() names this socket.
    queueStep(this, [this, text = std::move(text)]() mutable {
        m_released = std::move(text);
        releasingSocket = this;
        if (m_stage == Stage::Handling)
            emit readyRead();
        releasingSocket = nullptr;
        m_released = std::string();
        m_releasedRead = 0;
    });
}

void GatedSocket::refuse(const FramingFault& fault)
{
    enter(Stage::Screening, std::nullopt);
    m_handler.noteFault(fault, m_grantId, [alive = QPointer(this), fault] {
        if (alive)
            alive->turnAway(HttpAnswer::refusal(fault.status, fault.problem));
    });
}

void GatedSocket::turnAway(const HttpAnswer& answer)
{
    std::string text = "HTTP/1.1 " + std::to_string(answer.status) + " Refused\r\n";
    for (const Header& each : answer.headers)
        text += each.name + ": " + each.value + "\r\n";
    text += "Content-Length: " + std::to_string(answer.body.size()) + "\r\nConnection: close\r\n\r\n";
    if (m_head.method != "HEAD")
        text += answer.body;
    m_written.append(text.data(), std::ssize(text));
    sendWritten();
    // A request that has arrived whole leaves nothing to wait for.
    const bool isWhole = m_stage == Stage::Screening && !m_head.method.empty() && !m_head.isChunked
                         && m_head.contentLength <= m_framer.size() && answer.status != 400
                         && answer.status != 431;
    enter(Stage::Closing, lingerTime);
    advance();
    if (isWhole)
        m_real->disconnectFromHost();
}

void GatedSocket::enforceDeadline(Clock::time_point time)
{
    if (time < m_deadline)
        return;
    if (m_stage == Stage::Body || (m_stage == Stage::Head && m_framer.hasBytes()))
        return refuse(
            {408,
             {"request_too_slow", Text::tr("The request took longer to arrive than the limit of 10 s.")}});
    if (m_stage != Stage::Handling)
        return drop();
    // A comment, as one chunk.
    m_written.append("3\r\n:\n\n\r\n");
    m_deadline = time + keepAliveTime;
    sendWritten();
}

void GatedSocket::drop()
{
    enter(Stage::Closing, std::nullopt);
    m_real->abort();
}

void GatedSocket::continueStream()
{
    if (m_stage == Stage::Handling)
        m_deadline = Clock::now() + keepAliveTime;
    if (unread() > 0)
        emit fellBehind();
}

void GatedSocket::sendWritten()
{
    QByteArray written = std::exchange(m_written, {});
    if (written.isEmpty() || m_real->state() != ConnectedState)
        return;
    // The socket keeps what has to wait as it is, spare room included.
    if (unread() > 0)
        written.squeeze();
    m_real->write(written);
    m_real->flush();
}

void GatedSocket::endReply()
{
    // From Qt 6.5 a live responder holds back the connection's next request.
    responder.reset();
    m_left = nullptr;
    if (m_stage == Stage::Handling)
        enter(Stage::Handling, std::nullopt);
    queueStep(this, [this] {
        sendWritten();
        awaitNextRequest();
    });
}

void GatedSocket::awaitNextRequest()
{
    if (m_stage != Stage::Handling)
        return;
    if (m_closesAfterReply)
        return disconnectFromHost();
    enter(Stage::Idle, idleTime);
    // One that is waiting comes a turn later, so that a client which pipelines holds up nobody.
    if (m_framer.hasBytes() || m_real->bytesAvailable() > 0)
        QMetaObject::invokeMethod(this, &GatedSocket::advance, Qt::QueuedConnection);
}

void GatedSocket::closeWhenDone()
{
    m_closesAfterReply = true;
    if (m_stage != Stage::Handling)
        disconnectFromHost();
}

void GatedSocket::disconnectFromHost()
{
    enter(Stage::Closing, idleTime);
    sendWritten();
    m_real->disconnectFromHost();
}

void GatedSocket::lose()
{
    if (state() == UnconnectedState)
        return;
    enter(Stage::Closing, std::nullopt);
    setSocketState(UnconnectedState);
    if (const auto left = std::exchange(m_left, nullptr))
        left();
    responder.reset();
    emit disconnected();
}

qint64 GatedSocket::bytesAvailable() const
{
    return QTcpSocket::bytesAvailable() + qint64(m_released.size() - m_releasedRead);
}

qint64 GatedSocket::readData(char* data, qint64 maxSize)
{
    const std::size_t count = m_released.copy(data, std::size_t(maxSize), m_releasedRead);
    m_releasedRead += count;
    return qint64(count);
}

qint64 GatedSocket::writeData(const char* data, qint64 size)
{
    // The responder writes a head in a dozen pieces.
    constexpr qsizetype usualHead = 256;
    if (m_written.isEmpty())
        m_written.reserve(size + usualHead);
    m_written.append(data, size);
    return size;
}

} // namespace aik
