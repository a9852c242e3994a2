#include "server/ResponderRequest.h"

#include "base/JsonScan.h"

namespace aik {

ResponderRequest::ResponderRequest(GatedSocket* socket, QByteArray body, QHttpServerResponder responder)
    : m_socket(socket)
    , m_head(socket->takeHead())
    , m_grantId(socket->grantId())
    , m_body(std::move(body))
{
    socket->responder.emplace(std::move(responder));
}

void ResponderRequest::answer(const HttpAnswer& answer)
{
    if (isOpen())
        respond(*m_socket->responder, answer);
    end();
}

// Qt's versions share no way to stream, so a stream goes straight to the socket.
void ResponderRequest::beginStream(const Headers& headers)
{
    if (std::exchange(m_isStreaming, true) || !isOpen())
        return;
    std::string text = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-cache\r\n"
                       "X-Accel-Buffering: no\r\nTransfer-Encoding: chunked\r\n";
    for (const Header& each : headers)
        text += each.name + ": " + each.value + "\r\n";
    sendNow(text + "\r\n");
}

void ResponderRequest::sendEvent(std::string_view data)
{
    beginStream({});
    constexpr std::string_view before = "event: message\ndata: ";
    constexpr std::string_view after = "\n\n";
    const std::size_t eventSize = before.size() + data.size() + after.size();
    constexpr std::string_view chunkBreak = "\r\n";
    // Built in one piece of memory, since an event may have 16 MiB.
    std::string chunk = QByteArray::number(qulonglong(eventSize), 16).toStdString();
    chunk.reserve(chunk.size() + eventSize + 2 * chunkBreak.size());
    chunk.append(chunkBreak).append(before).append(data);
    putJsonOnOneLine(chunk, chunk.size() - data.size());
    sendNow(chunk.append(after).append(chunkBreak));
}

void ResponderRequest::endStream()
{
    beginStream({});
    if (isOpen())
        m_socket->write("0\r\n\r\n");
    end();
}

void ResponderRequest::onLeave(std::function<void()> left)
{
    if (isOpen())
        m_socket->onLeave(std::move(left));
}

void ResponderRequest::sendNow(const std::string& bytes)
{
    if (!isOpen())
        return;
    m_socket->continueStream();
    m_socket->write(bytes.data(), std::ssize(bytes));
    m_socket->sendWritten();
}

void ResponderRequest::respond(QHttpServerResponder& responder, const HttpAnswer& answer) const
{
    const auto status = QHttpServerResponder::StatusCode(answer.status);
    const auto borrowed = [](const std::string& text) {
        return QByteArray::fromRawData(text.data(), std::ssize(text));
    };
    const QByteArray body = m_head.method == "HEAD" ? QByteArray() : borrowed(answer.body);
    Headers headers = answer.headers;
    if (m_socket->closesAfterReply())
        headers.push_back({"Connection", "close"});
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QHttpHeaders fields;
    for (const Header& each : headers)
        fields.append(each.name, each.value);
    responder.write(body, fields, status);
#else
    responder.writeStatusLine(status);
    for (const Header& each : headers)
        responder.writeHeader(borrowed(each.name), borrowed(each.value));
    responder.writeHeader("Content-Length", QByteArray::number(body.size()));
    responder.writeBody(body);
#endif
}

void ResponderRequest::end()
{
    if (isOpen())
        std::exchange(m_socket, nullptr)->endReply();
}

} // namespace aik
