#include "net/Upstream.h"
#include "support/Suite.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <thread>

namespace aik::test {

class HttpClientTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerThatCameWhileTheThreadWasBusyIsNoTimeout()
    {
        static constexpr std::chrono::seconds timeout{1};
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, &server, [&server] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                socket->write("HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\nin time");
                socket->flush();
                std::this_thread::sleep_for(timeout);
            });
        });
        HttpClient client;
        Upstream upstream(client, {.address = QUrl(QString("http://127.0.0.1:%1").arg(server.serverPort()))});
        std::string outcome;
        upstream.send({.target = "/", .timeout = timeout}, [&](const Result<HttpResponse>& response) {
            outcome = response ? response->body : response.error().code;
        });
        QTRY_VERIFY(!outcome.empty());
        QCOMPARE(outcome, "in time");
    }
};

AIK_SUITE(HttpClientTest)

} // namespace aik::test

#include "HttpClientTest.moc"
