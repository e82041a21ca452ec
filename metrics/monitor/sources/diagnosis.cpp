#include <breakerboard/monitor/sources/diagnosis.h>

#include <QRegularExpression>

#include <fmt/format.h>

namespace breakerboard::diagnosis {
namespace {

constexpr const char* usualPaths =
    "The stream is at /hystrix.stream on Spring Boot 1 and /actuator/hystrix.stream on Boot 2. "
    "Give only host:port to try the usual paths.";

bool mentions(std::string_view body, const char* pattern) {
    const QString text = QString::fromLatin1(body.data(), static_cast<qsizetype>(body.size()));
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

Problem notFound(const QString& path) {
    const char* cure = usualPaths;
    if (path.endsWith("/actuator/hystrix.stream"))
        cure = "On Spring Boot 2, add hystrix.stream to management.endpoints.web.exposure.include. "
               "On Boot 1 the path is /hystrix.stream.";
    else if (path.endsWith("/hystrix.stream"))
        cure = "On Spring Boot 2 the path is /actuator/hystrix.stream, and hystrix.stream must be in "
               "management.endpoints.web.exposure.include. Check the management port too.";
    else if (path.endsWith("/turbine.stream"))
        cure = "Check the ?cluster= name: /clusters lists them, and names from Eureka are upper case.";
    return {Reason::NotFound, "There is no stream at this path (HTTP 404).", cure};
}

} // namespace

Problem ofSocketError(QAbstractSocket::SocketError error, const QString& detail) {
    constexpr const char* checkProxy = "Check the proxy set for this source, or http_proxy and no_proxy.";
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError:
        return {Reason::Refused, "The connection was refused.",
                "Check that the service is running, and that this is its management port."};
    case QAbstractSocket::HostNotFoundError:
        return {Reason::Unresolved, "The host name is unknown.", "Check its spelling, your DNS and your VPN."};
    case QAbstractSocket::SocketTimeoutError: return noConnection();
    case QAbstractSocket::SslInternalError:
    case QAbstractSocket::SslInvalidUserDataError:
    case QAbstractSocket::SslHandshakeFailedError:
        return {Reason::Tls, "TLS failed: " + detail.toStdString() + ".",
                "For a private CA, give its certificate. If the server asks for a client certificate, give one. "
                "If the port is not TLS, use http://."};
    case QAbstractSocket::ProxyConnectionRefusedError:
    case QAbstractSocket::ProxyConnectionClosedError:
        return {Reason::Refused, "The proxy refused the connection.", checkProxy};
    case QAbstractSocket::ProxyNotFoundError:
        return {Reason::Unresolved, "The proxy's name is unknown.", checkProxy};
    case QAbstractSocket::ProxyConnectionTimeoutError:
        return {Reason::Timeout, "The proxy does not answer.", checkProxy};
    case QAbstractSocket::ProxyAuthenticationRequiredError:
        return {Reason::Unauthorized, "The proxy asks for credentials.",
                "Give them in its address: http://user:password@proxy:port."};
    case QAbstractSocket::RemoteHostClosedError:
        return {Reason::Closed, "The server closed the connection without replying.",
                "The port may expect https://, or a client certificate. Otherwise check the service's log."};
    default:
        return {Reason::Refused, "The connection failed: " + detail.toStdString() + ".",
                "Check the network, and the proxy if there is one."};
    }
}

Problem ofStatus(int status, const QUrl& url, std::string_view body, bool sentCredentials) {
    switch (status) {
    case 401:
        return {
            Reason::Unauthorized,
            sentCredentials ? "The credentials were refused (HTTP 401)." : "It asks for credentials (HTTP 401).",
            "Give a user and password, or a token. They are not passed on when a redirect leads to another host."};
    case 403:
        return {Reason::Forbidden, "Access is forbidden (HTTP 403).",
                "Use an account that may read the management endpoints: on Spring Boot 1.5, the ACTUATOR role."};
    case 404: return notFound(url.path());
    case 407: return ofSocketError(QAbstractSocket::ProxyAuthenticationRequiredError, {});
    case 429: return {Reason::Busy, "It refuses more requests (HTTP 429).", "Raise the rate limit in front of it."};
    default: break;
    }
    if (status == 503 && mentions(body, "MaxConcurrentConnections"))
        return {Reason::Busy, "All its stream reader slots are taken (HTTP 503). It has five by default.",
                "Close other dashboards, or raise hystrix.config.stream.maxConcurrentConnections."};
    return {Reason::HttpError, fmt::format("It answers with HTTP {}.", status),
            status >= 502 ? "The service, or the gateway in front of it, is not ready. Check both, and whether "
                            "all five of the stream's reader slots are taken."
                          : "Check the address, and the service's log."};
}

Problem ofForeignBody(std::string_view body) {
    if (mentions(body, R"(^\W*<)") && mentions(body, R"(password|log[ -]?in|sign[ -]?in)"))
        return {
            Reason::NotAStream, "It is a login page, not a stream.",
            "Give a token or a session cookie as a header, or allow basic authentication for the stream's path."};
    if (mentions(body, R"(^\W*<)"))
        return {Reason::NotAStream, "It is a web page, not a stream.", usualPaths};
    if (body.starts_with('\x1F'))
        return {Reason::NotAStream, "It is compressed with gzip.", "Unpack it, or pipe it in from zcat."};
    return {Reason::NotAStream, body.empty() ? "It is empty." : "It is not a stream of server-sent events.",
            fmt::format("A Hystrix stream has lines that begin with “data:”. {}", usualPaths)};
}

Problem ofRejection(wire::Rejection rejection) {
    using enum wire::Rejection;
    if (rejection == ConfigStream || rejection == UtilizationStream)
        return {Reason::NotAStream,
                fmt::format("This is Hystrix's {} stream, which has no circuits.",
                            rejection == ConfigStream ? "configuration" : "utilization"),
                fmt::format("Use the metrics stream. {}", usualPaths)};
    const bool overLimit = rejection == TooLarge || rejection == TooDeep || rejection == TooManyKeys;
    return {overLimit ? Reason::TooLarge : Reason::NotAStream,
            fmt::format("None of its events can be used. The last one {}.", describe(rejection)),
            fmt::format("Check that this is a Hystrix metrics stream. {}", usualPaths)};
}

std::string_view describe(wire::Rejection rejection) {
    using enum wire::Rejection;
    switch (rejection) {
    case NotJson: return "is not a JSON object";
    case NotUtf8: return "is not UTF-8";
    case TooDeep: return "is nested beyond the limit of 64 levels";
    case TooLarge: return "is over the limit of 1 MiB";
    case TooManyKeys: return "has a key beyond the limit of 50,000 for a source";
    case NoName: return "has no name";
    default: return "is not a command, pool or collapser";
    }
}

Problem malformedReply() {
    return {Reason::NotAStream, "The reply is not valid HTTP.", "Check the port, and whether it expects https://."};
}

Problem replyTooLarge() {
    return {Reason::TooLarge, "The reply is over the limit of 64 MiB.", "Check the address, or ask for less."};
}

Problem slowReply() {
    return {Reason::Timeout, "It accepts the connection but does not reply in time.",
            "Check the server's load and its log."};
}

Problem noStreamAtUsualPaths() {
    return {Reason::NotFound, "There is no stream at any of the usual paths.",
            "On Spring Boot 2, add hystrix.stream to management.endpoints.web.exposure.include. Check the "
            "management port, or give the full address."};
}

Problem badRedirect(std::string_view why) {
    return {Reason::HttpError, fmt::format("It redirects {}.", why), "Give the stream's own address."};
}

Problem badTlsFile(const QString& path, std::string_view content) {
    return {Reason::Tls, fmt::format("No {} could be read from {}.", content, path.toStdString()),
            "Give a readable file in PEM form, and the passphrase if the key has one."};
}

Problem unreadableFile(const QString& detail) {
    return {Reason::Unreadable, "The file cannot be read: " + detail.toStdString() + ".",
            "Check its path and permissions. For a server, give host:port or an http:// address."};
}

Problem noConnection() {
    return {Reason::Timeout, "The connection attempt gets no answer.",
            "Check the host, the firewall and your VPN."};
}

Problem noReply() {
    return {Reason::Timeout, "It accepts the connection but does not reply.",
            "hystrix-go and the Node libraries reply only once a command has run. Otherwise the service hangs, "
            "or a proxy is buffering the stream (in nginx, set proxy_buffering off)."};
}

Problem noBytes() {
    return {Reason::Silent, "The stream is open but no event comes, not even a ping.",
            "A proxy may be buffering it (in nginx, set proxy_buffering off). Steeltoe and opossum are silent "
            "until a command "
            "has run, and Envoy until its next flush."};
}

Problem wentSilent() {
    return {Reason::Silent, "The stream has gone silent.",
            "The service may hang, or the network be cut. If figures come in bursts, a proxy is buffering them "
            "(in nginx, set proxy_buffering off)."};
}

Problem onlyPings() {
    return {Reason::Silent, "The stream is alive but no longer sends figures.",
            "Check the service's log for an error in its metrics stream."};
}

Problem noCommands() {
    return {Reason::NoCommands, "It sends only pings: no command has run yet.",
            "Send the service a request that runs a command. For Turbine, check the cluster's name."};
}

Problem turbineHasNoHosts() {
    return {Reason::Silent, "Turbine no longer hears from any host.",
            "Check the services behind it. Its sums are frozen, so they are not shown."};
}

Problem closed() {
    return {Reason::Closed, "The server closed the connection.",
            "If that keeps happening, look for a restarting service or a proxy's timeout."};
}

Problem noInput() {
    return {Reason::Silent, "No event has been written to the input.",
            "Check the program that writes to it; give curl -N."};
}

Problem inputEnded() {
    return {Reason::Closed, "The input has ended.", "Check the program that writes to it."};
}

} // namespace breakerboard::diagnosis
