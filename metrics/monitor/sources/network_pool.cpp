#include <breakerboard/monitor/sources/network_pool.h>
#include <breakerboard/monitor/sources/source_spec.h>

namespace breakerboard {

std::shared_ptr<QNetworkAccessManager> NetworkPool::lease(const QUrl& url, const QNetworkProxy& proxy,
                                                          const QString& tlsProfile) {
    constexpr int connectionsPerOrigin = 6;
    const QString origin = originOf(url);
    auto manager = std::find_if(managers_.begin(), managers_.end(), [&](const Manager& each) {
        return each.tlsProfile == tlsProfile && each.network.proxy() == proxy &&
               each.streams.value(origin) < connectionsPerOrigin;
    });
    if (manager == managers_.end()) {
        manager = managers_.emplace(managers_.end());
        manager->network.setProxy(proxy);
        manager->tlsProfile = tlsProfile;
    }
    ++manager->streams[origin];
    return {&manager->network, [manager, origin](QNetworkAccessManager*) {
                if (--manager->streams[origin] == 0)
                    manager->streams.remove(origin);
            }};
}

} // namespace breakerboard
