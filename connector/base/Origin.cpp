#include "base/Origin.h"

#include <QHostAddress>

namespace aik {

std::string originOf(const QUrl& url)
{
    QUrl origin =
        url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (origin.scheme() == u"https" ? 443 : 80))
        origin.setPort(-1);
    return origin.toEncoded().toStdString();
}

bool isLoopback(const QUrl& url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace aik
