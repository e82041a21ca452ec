#include <breakerboard/monitor/sources/shard.h>

#include <QCryptographicHash>
#include <QtEndian>

namespace breakerboard {

bool Shard::owns(const QString& place) const {
    const QByteArray digest = QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(digest.constData()) % count == index;
}

} // namespace breakerboard
