#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/sources/diagnosis.h>
#include <breakerboard/monitor/sources/source_request.h>

#include <QFile>
#include <QSslKey>
#include <QTextStream>
#include <QUuid>

namespace breakerboard {
namespace {

QByteArray pemIn(const QString& path) {
    constexpr qint64 largestBundle = 8 << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly)
               ? QTextStream(&file).read(largestBundle).toUtf8().replace("\r\n", "\n").replace('\r', '\n')
               : QByteArray();
}

// The files are read at each attempt, so a renewed certificate is picked up.
std::optional<Problem> configureTls(QSslConfiguration& tls, const SourceSpec& spec, bool identify) {
    if (!spec.caFile.isEmpty()) {
        const auto authorities = QSslCertificate::fromData(pemIn(spec.caFile));
        if (authorities.isEmpty())
            return diagnosis::badTlsFile(phrase("No CA certificate could be read from %1.").arg(spec.caFile));
        tls.setCaCertificates(authorities);
    }
    if (identify && !spec.certificateFile.isEmpty())
        return setIdentity(tls, phrase("No client certificate could be read from %1."), spec.certificateFile,
                           spec.keyFile, spec.secrets.keyPassphrase);
    return std::nullopt;
}

void addCredentials(SourceRequest& request, const Secrets& secrets) {
    if (!secrets.user.isEmpty() || !secrets.password.isEmpty())
        request.headers.emplace_back("Authorization", basicCredentials(secrets.user, secrets.password));
    else if (!secrets.token.isEmpty())
        request.headers.emplace_back("Authorization", "Bearer " + secrets.token.toUtf8());
    for (const QString& header : secrets.headers)
        request.headers.emplace_back(header.section(':', 0, 0).toUtf8(), header.section(':', 1).trimmed().toUtf8());
}

QNetworkProxy proxyOf(const SourceSpec& spec) {
    if (spec.proxy.isEmpty())
        return {};
    const QUrl url = spec.proxyUrl();
    return {url.scheme() == "socks5" ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            static_cast<quint16>(url.port()), url.userName(), url.password()};
}

bool isOwnOrigin(const SourceSpec& spec, const QUrl& url) {
    return std::ranges::any_of(spec.candidates(), [&](const QUrl& own) { return originOf(own) == originOf(url); });
}

} // namespace

std::optional<Problem> setIdentity(QSslConfiguration& tls, const QString& noCertificate,
                                   const QString& certificateFile, const QString& keyFile,
                                   const QString& passphrase) {
    const auto chain = QSslCertificate::fromData(pemIn(certificateFile));
    if (chain.isEmpty())
        return diagnosis::badTlsFile(noCertificate.arg(certificateFile));
    const QString withKey = keyFile.isEmpty() ? certificateFile : keyFile;
    const QSslKey key(pemIn(withKey), chain.front().publicKey().algorithm(), QSsl::Pem, QSsl::PrivateKey,
                      passphrase.toUtf8());
    if (key.isNull())
        return diagnosis::badTlsFile(phrase("No private key could be read from %1.").arg(withKey));
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    return std::nullopt;
}

const SourceRequest::Headers::value_type& processMark() {
    static const SourceRequest::Headers::value_type mark{"Breakerboard-Process",
                                                         QUuid::createUuid().toByteArray(QUuid::Id128)};
    return mark;
}

bool sendsCredentials(const SourceSpec& spec, const QUrl& url) {
    const Secrets& secrets = spec.secrets;
    return isOwnOrigin(spec, url) &&
           !(secrets.user + secrets.password + secrets.token + secrets.query + secrets.headers.join("")).isEmpty();
}

std::variant<SourceRequest, Problem> streamRequest(const SourceSpec& spec, const QUrl& url) {
    SourceRequest request{
        url,
        {{"Accept", "text/event-stream, */*;q=0.1"},
         {"Accept-Encoding", "identity"}, // A compressor holds events back until it has a block's worth.
         {"Cache-Control", "no-cache"},
         {"User-Agent", "Breakerboard"}},
        proxyOf(spec),
        {}};
    const bool ownOrigin = isOwnOrigin(spec, url);
    if (ownOrigin)
        addCredentials(request, spec.secrets);
    if (url.scheme() == "https" && !(spec.caFile + spec.certificateFile).isEmpty())
        if (auto problem =
                configureTls(request.tls.emplace(QSslConfiguration::defaultConfiguration()), spec, ownOrigin))
            return *problem;
    return request;
}

} // namespace breakerboard
