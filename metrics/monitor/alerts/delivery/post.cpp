#include <breakerboard/monitor/alerts/delivery/post.h>
#include <breakerboard/monitor/http/http_call.h>
#include <breakerboard/monitor/report/phrase.h>

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace breakerboard {
namespace {

constexpr Duration postTimeout = 10s;

// QNetworkReply::errorString() would repeat the address.
QString failureOf(QNetworkReply::NetworkError error) {
    switch (error) {
    case QNetworkReply::ConnectionRefusedError: return phrase("The connection was refused.");
    case QNetworkReply::HostNotFoundError: return phrase("The host name is unknown.");
    case QNetworkReply::RemoteHostClosedError: return phrase("It closed the connection without replying.");
    case QNetworkReply::SslHandshakeFailedError:
        return phrase("TLS failed: its certificate is not trusted for this name, or the port is not TLS.");
    default: break;
    }
    const bool byProxy =
        error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError;
    return byProxy ? phrase("The proxy failed. Check https_proxy and no_proxy.") : phrase("The connection failed.");
}

QString failureOf(int status) {
    QString advice;
    if (status < 400)
        advice = phrase("Redirects are not followed: give the final address.");
    else if (status == 401 || status == 403)
        advice = phrase("Check its credentials.");
    else if (status == 404 || status == 410)
        advice = phrase("Check its address.");
    return (phrase("It answers with HTTP %1.").arg(status) + ' ' + advice).trimmed();
}

} // namespace

Post::Post(QNetworkAccessManager& network, const Destination::Access& access, const QByteArray& body, Instant now)
    : started_(now) {
    QNetworkRequest request(access.url.adjusted(QUrl::RemoveUserInfo));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setHeader(QNetworkRequest::UserAgentHeader, "Breakerboard");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    if (!access.url.userInfo().isEmpty())
        request.setRawHeader("Authorization", basicCredentials(access.url.userName(), access.url.password()));
    else if (!access.token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + access.token.toUtf8());
    reply_.reset(network.post(request, body));
    reply_->setReadBufferSize(1 << 16); // Only the status matters, however much follows it.
}

Post::~Post() = default;

std::optional<Post::Result> Post::result(Instant now) const {
    const int status = reply_->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 300)
        return Result{failureOf(status), status >= 500 || status == 408 || status == 429,
                      std::clamp(reply_->rawHeader("Retry-After").toInt(), 0, 300) * 1s};
    if (status >= 200)
        return Result{};
    if (reply_->isFinished())
        return Result{failureOf(reply_->error()), true};
    if (now - started_ >= postTimeout)
        return Result{phrase("It did not answer within %1 s.").arg(postTimeout / 1s), true};
    return std::nullopt;
}

} // namespace breakerboard
