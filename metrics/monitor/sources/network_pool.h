#pragma once

#include <QMap>
#include <QNetworkAccessManager>
#include <QNetworkProxy>

#include <list>
#include <memory>

namespace breakerboard {

/// Hands out network managers, as few as will do, since each has a thread.
///
/// A manager opens six connections to an origin and leaves the seventh waiting, which for streams is for ever.
/// It also reuses connections whatever TLS settings they were opened with. So it serves one profile, and six
/// streams an origin.
class NetworkPool {
public:
    /// The manager's place is given back when the last copy goes. `tlsProfile` tells TLS settings apart.
    std::shared_ptr<QNetworkAccessManager> lease(const QUrl& url, const QNetworkProxy& proxy,
                                                 const QString& tlsProfile);

private:
    struct Manager {
        QNetworkAccessManager network;
        QString tlsProfile;
        QMap<QString, int> streams;
    };
    std::list<Manager> managers_;
};

} // namespace breakerboard
