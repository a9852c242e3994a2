#include "store/Grant.h"

#include <QCryptographicHash>

namespace aik {

Grant::State Grant::stateAt(Timestamp time) const
{
    if (revoked)
        return State::Revoked;
    return permissions.expires && *permissions.expires <= time ? State::Expired : State::Active;
}

std::string hashOfKey(std::string_view key)
{
    return QCryptographicHash::hash(QByteArrayView(key.data(), std::ssize(key)), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace aik
