#include <breakerboard/monitor/alerts/destination.h>
#include <breakerboard/monitor/report/phrase.h>

#include <QUuid>

namespace breakerboard {

Destination Destination::parse(Kind kind, const QString& typedUrl, const QString& typedToken) {
    const QUrl url(typedUrl.trimmed());
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        throw SpecError(
            phrase("The address must begin with https:// or http:// and name a host. In a password write / as "
                   "%2F, ? as %3F and # as %23."));
    const QString token = bearerToken(typedToken);
    QUrl::FormattingOptions secret = QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment;
    if (kind == Kind::Webhook)
        secret |= QUrl::RemovePath;
    Destination destination{kind, url.toString(secret), {}, {url, token}};
    if (destination.hasSecrets())
        destination.keychainKey = QUuid::createUuid().toString(QUuid::WithoutBraces);
    return destination;
}

QString Destination::name() const {
    return phrase(kind == Kind::Webhook ? "Webhook at %1" : "Alertmanager at %1")
        .arg((access.url.isEmpty() ? QUrl(address) : access.url).adjusted(QUrl::RemoveUserInfo).authority());
}

bool Destination::isSameAs(const Destination& other) const {
    return kind == other.kind && address == other.address && keychainKey == other.keychainKey;
}

} // namespace breakerboard
