#include "server/HttpServer.h"

#include "base/JsonScan.h"
#include "server/GatedSocket.h"

#include <QHttpServer>
#include <QHttpServerResponder>
#include <QPointer>

namespace aik {
namespace {

class ResponderRequest : public IncomingRequest {
public:
    ResponderRequest(GatedSocket* socket, QByteArray body, QHttpServerResponder responder)
        : m_socket(socket)
        , m_head(socket->takeHead())
        , m_grantId(socket->grantId())
        , m_body(std::move(body))
    {
        socket->responder.emplace(std::move(responder));
    }

    const RequestHead& head() const override { return m_head; }
    std::string_view body() const override { return {m_body.data(), std::size_t(m_body.size())}; }
    const std::string& grantId() const override { return m_grantId; }
    bool isStreaming() const override { return m_isStreaming; }

    void answer(const HttpAnswer& answer) override
    {
        if (isOpen())
            respond(*m_socket->responder, answer);
        end();
    }

    // Qt's versions share no way to stream, so a stream goes straight to the socket.
    void beginStream(const Headers& headers) override
    {
        if (std::exchange(m_isStreaming, true) || !isOpen())
            return;
        std::string text = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-cache\r\n"
                           "X-Accel-Buffering: no\r\nTransfer-Encoding: chunked\r\n";
        for (const Header& each : headers)
            text += each.name + ": " + each.value + "\r\n";
        sendNow(text + "\r\n");
    }

    void sendEvent(std::string_view data) override
    {
        beginStream({});
        std::string line(data);
        putJsonOnOneLine(line);
        const std::string event = "event: message\ndata: " + std::move(line) + "\n\n";
        sendNow(QByteArray::number(qulonglong(event.size()), 16).toStdString() + "\r\n" + event + "\r\n");
    }

    void endStream() override
    {
        beginStream({});
        if (isOpen())
            m_socket->write("0\r\n\r\n");
        end();
    }

    void onLeave(std::function<void()> left) override
    {
        if (isOpen())
            m_socket->onLeave(std::move(left));
    }

private:
    bool isOpen() const { return m_socket && m_socket->state() == QTcpSocket::ConnectedState; }

    void sendNow(const std::string& bytes)
    {
        if (!isOpen())
            return;
        m_socket->continueStream();
        m_socket->write(bytes.data(), std::ssize(bytes));
        m_socket->sendWritten();
    }

    void respond(QHttpServerResponder& responder, const HttpAnswer& answer) const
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

    void end()
    {
        if (isOpen())
            std::exchange(m_socket, nullptr)->endReply();
    }

    QPointer<GatedSocket> m_socket;
    RequestHead m_head;
    std::string m_grantId;
    QByteArray m_body;
    bool m_isStreaming = false;
};

Error listenError(const QTcpServer& listener, std::uint16_t port)
{
    std::string detail = listener.errorString().toStdString();
    if (listener.serverError() == QAbstractSocket::AddressInUseError)
        return {
            "port_in_use", Text::tr("Another program is using port %1.").arg(port),
            Text::tr("Close that program, or choose another port in Settings or with “aik config set port”."),
            std::move(detail)};
    return {"port_unusable", Text::tr("The connector may not listen on port %1.").arg(port),
            Text::tr("Choose a port above 1023 in Settings or with “aik config set port”."),
            std::move(detail)};
}

} // namespace

HttpServer::HttpServer(RequestHandler& handler)
    : m_gate(handler)
    , m_server(std::make_unique<QHttpServer>())
{
    const auto take = [&handler](const QHttpServerRequest& request, QHttpServerResponder& responder) {
        handler.handle(std::make_shared<ResponderRequest>(GatedSocket::releasing(), request.body(),
                                                          std::move(responder)));
    };
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    m_server->setMissingHandler(m_server.get(), take);
#else
    m_server->setMissingHandler([take](const QHttpServerRequest& request, QHttpServerResponder&& responder) {
        take(request, responder);
    });
#endif
}

HttpServer::~HttpServer()
{
    m_gate.loseAll();
}

Result<> HttpServer::listen(std::uint16_t port)
{
    std::vector<std::unique_ptr<QTcpServer>> listeners;
    listeners.push_back(m_gate.makeListener());
    if (!listeners.front()->listen(QHostAddress::LocalHost, port))
        return listenError(*listeners.front(), port);
    // A computer may lack IPv6. But where another program has the port there, "localhost" could lead to it.
    auto secondFamily = m_gate.makeListener();
    if (secondFamily->listen(QHostAddress::LocalHostIPv6, listeners.front()->serverPort()))
        listeners.push_back(std::move(secondFamily));
    else if (secondFamily->serverError() == QAbstractSocket::AddressInUseError)
        return port == 0 ? listen(0) : listenError(*secondFamily, port);
    for (const auto& listener : listeners)
        m_server->bind(listener.get());
    m_listeners = std::move(listeners);
    return {};
}

Result<> HttpServer::checkPortIsFree(std::uint16_t port)
{
    QTcpServer first;
    if (!first.listen(QHostAddress::LocalHost, port))
        return listenError(first, port);
    QTcpServer second;
    if (!second.listen(QHostAddress::LocalHostIPv6, port)
        && second.serverError() == QAbstractSocket::AddressInUseError)
        return listenError(second, port);
    return {};
}

void HttpServer::stopListening()
{
    m_listeners.clear();
    m_gate.closeAllWhenDone();
}

std::uint16_t HttpServer::port() const
{
    return m_listeners.empty() ? 0 : m_listeners.front()->serverPort();
}

} // namespace aik
