#pragma once

#include "server/GatedSocket.h"

#include <QPointer>

namespace aik {

/// A request that QHttpServer has handed over, answered through its responder.
class ResponderRequest : public IncomingRequest {
public:
    ResponderRequest(GatedSocket* socket, QByteArray body, QHttpServerResponder responder);

    const RequestHead& head() const override { return m_head; }
    std::string_view body() const override { return {m_body.data(), std::size_t(m_body.size())}; }
    const std::string& grantId() const override { return m_grantId; }
    bool isStreaming() const override { return m_isStreaming; }

    void answer(const HttpAnswer& answer) override;
    void beginStream(const Headers& headers) override;
    void sendEvent(std::string_view data) override;
    void endStream() override;
    void onLeave(std::function<void()> left) override;

private:
    bool isOpen() const { return m_socket && m_socket->state() == QTcpSocket::ConnectedState; }
    void sendNow(const std::string& bytes);
    void respond(QHttpServerResponder& responder, const HttpAnswer& answer) const;
    void end();

    QPointer<GatedSocket> m_socket;
    RequestHead m_head;
    std::string m_grantId;
    QByteArray m_body;
    bool m_isStreaming = false;
};

} // namespace aik
