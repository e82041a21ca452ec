#include <breakerboard/monitor/sources/diagnosis.h>
#include <breakerboard/monitor/sources/http_request.h>

#include <QFile>
#include <QSslConfiguration>
#include <QSslKey>

namespace breakerboard {
namespace {

QByteArray fileContents(const QString& path) {
    constexpr qint64 largestBundle = 8 << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(largestBundle) : QByteArray();
}

// The files are read at each attempt, so a renewed certificate is picked up.
std::optional<Problem> configureTls(QNetworkRequest& request, const SourceSpec& spec, bool identify) {
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (!spec.caFile.isEmpty()) {
        const auto authorities = QSslCertificate::fromData(fileContents(spec.caFile));
        if (authorities.isEmpty())
            return diagnosis::badTlsFile(spec.caFile, "CA certificate");
        tls.setCaCertificates(authorities);
    }
    if (identify && !spec.certificateFile.isEmpty()) {
        const auto chain = QSslCertificate::fromData(fileContents(spec.certificateFile));
        if (chain.isEmpty())
            return diagnosis::badTlsFile(spec.certificateFile, "client certificate");
        const QString keyFile = spec.keyFile.isEmpty() ? spec.certificateFile : spec.keyFile;
        const QSslKey key(fileContents(keyFile), chain.front().publicKey().algorithm(), QSsl::Pem, QSsl::PrivateKey,
                          spec.secrets.keyPassphrase.toUtf8());
        if (key.isNull())
            return diagnosis::badTlsFile(keyFile, "private key");
        tls.setLocalCertificateChain(chain);
        tls.setPrivateKey(key);
    }
    request.setSslConfiguration(tls);
    return std::nullopt;
}

void addCredentials(QNetworkRequest& request, const Secrets& secrets) {
    if (!secrets.user.isEmpty() || !secrets.password.isEmpty())
        request.setRawHeader("Authorization",
                             "Basic " + (secrets.user + ':' + secrets.password).toUtf8().toBase64());
    else if (!secrets.token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + secrets.token.toUtf8());
    for (const QString& header : secrets.headers)
        request.setRawHeader(header.section(':', 0, 0).toUtf8(), header.section(':', 1).trimmed().toUtf8());
}

QNetworkProxy proxyOf(const SourceSpec& spec) {
    if (spec.proxy.isEmpty())
        return {};
    const QUrl url = spec.proxyUrl();
    return {url.scheme() == "socks5" ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            static_cast<quint16>(url.port()), url.userName(), url.password()};
}

} // namespace

std::variant<std::unique_ptr<HttpRequest>, Problem>
HttpRequest::openStream(const SourceSpec& spec, const QUrl& url, bool acceptCompression, NetworkPool& pool) {
    QNetworkRequest request(url);
    request.setRawHeader("Accept", "text/event-stream, */*;q=0.1");
    request.setRawHeader("Cache-Control", "no-cache");
    request.setRawHeader("User-Agent", "Breakerboard");
    // A compressor holds events back until it has a block's worth. Qt inflates only if it sets the header itself.
    if (!acceptCompression)
        request.setRawHeader("Accept-Encoding", "identity");
    request.setDecompressedSafetyCheckThreshold(-1); // A stream repeats itself enough to pass for a zip bomb.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Managers are shared, and what one source was given must not reach another.
    for (const auto shared :
         {QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::CookieSaveControlAttribute})
        request.setAttribute(shared, QNetworkRequest::Manual);

    const bool ownOrigin = originOf(url) == originOf(spec.candidates().front());
    if (ownOrigin)
        addCredentials(request, spec.secrets);
    QString tlsProfile;
    if (url.scheme() == "https" && !(spec.caFile + spec.certificateFile).isEmpty()) {
        if (auto problem = configureTls(request, spec, ownOrigin))
            return *problem;
        tlsProfile = spec.caFile + '\n' + (ownOrigin ? spec.certificateFile + '\n' + spec.keyFile : QString());
    }
    return std::make_unique<HttpRequest>(pool.lease(url, proxyOf(spec), tlsProfile), request);
}

HttpRequest::HttpRequest(std::shared_ptr<QNetworkAccessManager> manager, const QNetworkRequest& request)
    : manager_(std::move(manager)), reply_(manager_->get(request)) {
    reply_->setReadBufferSize(1 << 20); // A source that outruns us is held back by TCP, not kept in memory.
}

HttpRequest::~HttpRequest() {
    context_.reset();
    reply_->abort();
    reply_->deleteLater();
}

} // namespace breakerboard
