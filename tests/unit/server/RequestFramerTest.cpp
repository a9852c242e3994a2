#include "server/RequestFramer.h"
#include "base/Strings.h"
#include "support/Framing.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {
namespace {

std::string randomRequests(QRandomGenerator& random, std::string& expected)
{
    std::string bytes;
    for (int count = 1 + random.bounded(4); count > 0; --count) {
        const std::string body = randomText(random);
        const std::string path = '/' + std::to_string(count);
        expected.append(path).append("=").append(body).append(";");
        bytes.append(random.bounded(4) == 0 ? "\r\n" : "")
            .append("POST " + path + "?q HTTP/1.1\r\nHost: localhost\r\n");
        if (random.bounded(2) == 0) {
            bytes += "content-LENGTH:  " + std::to_string(body.size()) + " \r\n\r\n" + body;
            continue;
        }
        bytes += "Transfer-Encoding: Chunked\r\n\r\n";
        for (std::size_t at = 0; at < body.size();) {
            const std::string chunk = body.substr(at, 1 + random.bounded(20));
            bytes +=
                QByteArray::number(qulonglong(chunk.size()), 16).toStdString() + ";x=y\r\n" + chunk + "\r\n";
            at += chunk.size();
        }
        bytes += random.bounded(2) == 0 ? "0\r\n\r\n" : "0\r\nTrailer: x\r\n\r\n";
    }
    return bytes;
}

} // namespace

class RequestFramerTest : public QObject {
    Q_OBJECT

private slots:
    void anySplitGivesTheSameRequests()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 500; ++round) {
            std::string expected;
            const std::string bytes = randomRequests(random, expected);
            QCOMPARE(framedInPieces(bytes, 1 + round % 50), expected);
        }
    }

    void damagedInputIsJudgedTheSameAtAnySplit()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 2000; ++round) {
            std::string ignored;
            std::string bytes = randomRequests(random, ignored);
            bytes.replace(random.bounded(int(bytes.size())), random.bounded(3),
                          randomText(random).substr(0, 2));
            QCOMPARE(framedInPieces(bytes, 1), framedInPieces(bytes, 1000));
        }
    }
};

AIK_SUITE(RequestFramerTest)

} // namespace aik::test

#include "RequestFramerTest.moc"
