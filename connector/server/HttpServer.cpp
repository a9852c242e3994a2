#include "server/HttpServer.h"

#include "base/Steps.h"
#include "server/ResponderRequest.h"

#include <QHttpServer>

namespace aik {
namespace {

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
    const auto take = [this, &handler](const QHttpServerRequest& request, QHttpServerResponder& responder) {
        IncomingRequestPtr incoming = std::make_shared<ResponderRequest>(
            GatedSocket::releasing(), request.body(), std::move(responder));
        queueStep(&m_gate, [&handler, incoming = std::move(incoming)] { handler.handle(incoming); });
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
