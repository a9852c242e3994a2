#include "net/HttpStatus.h"
#include "support/Suite.h"

namespace aik::test {

class HttpStatusTest : public QObject {
    Q_OBJECT

    static std::string codeFor(const HttpResponse& response, Sought sought)
    {
        return problemOf(response, sought).value_or(Error{"none"}).code;
    }

    static qint64 waitFor(const Headers& headers)
    {
        return retryAfterOf({429, headers}).value_or(std::chrono::seconds(-1)).count();
    }

private slots:
    void meaningDependsOnWhatWasSought()
    {
        const HttpResponse page{200, {{"content-type", "text/html; charset=utf-8"}}, "\n<html>"};
        QCOMPARE(codeFor(page, Sought::Endpoint), "web_page");
        QCOMPARE(codeFor(page, Sought::Item), "none");
        QCOMPARE(codeFor({200, page.headers, "{}"}, Sought::Endpoint), "none");
        QCOMPARE(codeFor({404}, Sought::Endpoint), "wrong_path");
        QCOMPARE(codeFor({404}, Sought::Item), "not_found");
    }

    void readsEachWayOfSayingHowLongToWait()
    {
        QCOMPARE(waitFor({{"retry-after", "30"}}), 30);
        QCOMPARE(waitFor({{"Retry-After", "Sun, 06 Nov 1994 08:49:37 GMT"}}), 0);
        QCOMPARE(waitFor({{"X-RateLimit-Reset", "12"}}), 12);
        QCOMPARE(waitFor({{"Retry-After", "soon"}}), -1);
        const qint64 wait =
            waitFor({{"X-RateLimit-Reset", std::to_string(QDateTime::currentSecsSinceEpoch() + 900)}});
        QVERIFY(wait > 800 && wait <= 900);
    }
};
AIK_SUITE(HttpStatusTest)

} // namespace aik::test

#include "HttpStatusTest.moc"
