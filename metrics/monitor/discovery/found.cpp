#include <breakerboard/monitor/discovery/found.h>

#include <QHash>
#include <QRegularExpression>

namespace breakerboard {
namespace {

QString metadataOf(const wire::RegisteredInstance& instance, std::string_view key) {
    const auto found = instance.metadata.find(key);
    return found == instance.metadata.end() ? QString() : QString::fromStdString(found->second).trimmed();
}

// Spring publishes management.port even when it is the service's own, and then the secure port is the better one.
QUrl managementOrigin(const wire::RegisteredInstance& instance) {
    QUrl url(QString::fromStdString(instance.origin()));
    const int port = metadataOf(instance, "management.port").toUShort();
    if (port > 0 && port != instance.port.number)
        url.setPort(port);
    if (const QString scheme = metadataOf(instance, "management.scheme"); scheme == "http" || scheme == "https") {
        url.setScheme(scheme);
        url.setPort(port > 0 ? port : url.port());
    }
    return url;
}

/// What the registry says stands before an endpoint's name, unless that is one of the usual two.
QStringList ownPrefixes(const wire::RegisteredInstance& instance) {
    static const QRegularExpression beforeHealth("^(?:[^/]*//[^/]*)?(/.*?)/health(?:[/?]|$)");
    QStringList prefixes;
    for (const QString& hint : {metadataOf(instance, "management.context-path"),
                                beforeHealth.match(QString::fromStdString(instance.healthCheckUrl)).captured(1)})
        if (const QString prefix = '/' + hint.split('/', Qt::SkipEmptyParts).join('/');
            prefix != "/" && prefix != "/actuator" && !prefixes.contains(prefix))
            prefixes << prefix;
    return prefixes;
}

QStringList endpointsUnder(const QStringList& prefixes, const char* name) {
    QStringList paths;
    for (const QString& prefix : prefixes)
        paths << prefix + name;
    return paths;
}

// Turbine's paths are left out: one that is registered would add its instances' calls a second time.
QStringList pathsUnder(const QStringList& prefixes) {
    return endpointsUnder(prefixes, "/hystrix.stream") +
           QStringList{"/hystrix/hystrix.stream", "/hystrix_event_stream", "/hystrix-metrics"} +
           endpointsUnder(prefixes, "/prometheus");
}

QUrl recordOf(const wire::RegisteredInstance& instance, QUrl peer) {
    const auto segment = [](const std::string& text) {
        return '/' + QString::fromLatin1(QByteArray::fromStdString(text).toPercentEncoding(":"));
    };
    peer.setPath(peer.path(QUrl::FullyEncoded) + "/apps" + segment(instance.app) + segment(instance.id),
                 QUrl::TolerantMode);
    return peer;
}

} // namespace

SourceSpec inheritedFrom(const SourceSpec& registry) {
    SourceSpec spec;
    spec.proxy = registry.proxy;
    spec.secrets.proxyUserInfo = registry.secrets.proxyUserInfo;
    spec.caFile = registry.caFile;
    spec.delayMs = registry.delayMs;
    // A client certificate cannot be used by whoever is shown it, as a password can.
    spec.certificateFile = registry.certificateFile;
    spec.keyFile = registry.keyFile;
    spec.secrets.keyPassphrase = registry.secrets.keyPassphrase;
    if (const QString& credential = registry.secrets.forInstances; credential.contains(':')) {
        spec.secrets.user = credential.section(':', 0, 0);
        spec.secrets.password = credential.section(':', 1);
    } else {
        spec.secrets.token = credential;
    }
    return spec;
}

std::vector<Found> foundIn(const wire::RegistryListing& listing, const SourceSpec& registry, const QUrl& peer) {
    // Containers on different machines may report one IP address, which then names none of them.
    std::map<std::pair<std::string_view, int>, int> usesOfAddress;
    for (const wire::RegisteredInstance& instance : listing.instances)
        ++usesOfAddress[{instance.ipAddress, instance.servicePort()}];

    const QStringList usualPrefixes{"", "/actuator"};
    const SourceSpec inherited = inheritedFrom(registry);
    std::vector<Found> all;
    for (const wire::RegisteredInstance& instance : listing.instances) {
        const QString application = QString::fromStdString(instance.app);
        if (!registry.chooses(application))
            continue;
        const QStringList prefixes = ownPrefixes(instance);
        QUrl url = managementOrigin(instance);
        url.setPath(prefixes.value(0));
        Found& found =
            all.emplace_back(Found{inherited, {}, Registration{instance.status, recordOf(instance, peer)}});
        found.spec.application = application;
        found.spec.address = url.toString();
        found.spec.paths = pathsUnder(prefixes + usualPrefixes);

        QStringList hosts{url.host()};
        if (!instance.ipAddress.empty() && usesOfAddress[{instance.ipAddress, instance.servicePort()}] == 1)
            hosts << QString::fromStdString(instance.ipAddress);
        hosts.removeDuplicates();
        // Services that share a server differ in their prefixes alone.
        const QStringList& telling = prefixes.isEmpty() ? usualPrefixes : prefixes;
        for (const QString& host : hosts)
            for (const QString& path :
                 endpointsUnder(telling, "/hystrix.stream") + endpointsUnder(telling, "/prometheus")) {
                url.setHost(host);
                url.setPath(path);
                found.names << url;
            }
    }
    return all;
}

} // namespace breakerboard
