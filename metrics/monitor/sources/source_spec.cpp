#include <breakerboard/monitor/sources/source_spec.h>

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace breakerboard {
namespace {

const QString maskedValue = QStringLiteral("***");

bool matches(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

QUrl urlOf(const QString& address) {
    return {address.contains("://") ? address : "http://" + address};
}

/// Splits `scheme://user:password@rest` into the address without credentials, and those.
std::pair<QString, QString> withoutUserInfo(const QString& typed) {
    const qsizetype start = typed.contains("://") ? typed.indexOf("://") + 3 : 0;
    const qsizetype at = typed.lastIndexOf('@');
    if (at < start)
        return {typed, {}};
    const QString userInfo = typed.mid(start, at - start);
    // Either reading could be meant, and the wrong one would show a password or send it to another host.
    if (userInfo.contains(QRegularExpression("[/?#]")))
        throw SpecError("The address is ambiguous. In a password write / as %2F, ? as %3F and # as %23; "
                        "in a path or query write @ as %40.");
    return {typed.left(start) + typed.mid(at + 1), userInfo};
}

void hideSecretQuery(SourceSpec& spec) {
    const QString query = spec.address.section('?', 1);
    static const QRegularExpression credential(
        "([^&=]*(?:token|key|secret|pass|pwd|auth|sig|credential)[^&=]*=)[^&]*",
        QRegularExpression::CaseInsensitiveOption);
    const QString masked = QString(query).replace(credential, "\\1" + maskedValue);
    if (masked != query) {
        spec.secrets.query = query;
        spec.address = spec.address.section('?', 0, 0) + '?' + masked;
    } else if (QString(spec.secrets.query).replace(credential, "\\1" + maskedValue) != query) {
        spec.secrets.query.clear();
    }
}

bool namesAServer(const QString& typed) {
    return typed.contains("://") ||
           (!QFileInfo::exists(typed) && matches(typed, R"((.*@)?([\w.-]+|\[[0-9A-Fa-f:.]+\]):\d+([/?].*)?)"));
}

} // namespace

QString originOf(const QUrl& url) {
    return url.scheme() + "://" + url.host() + ':' + QString::number(url.port(url.scheme() == "https" ? 443 : 80));
}

QList<QUrl> SourceSpec::candidates() const {
    QUrl url = urlOf(address);
    QStringList query{secrets.query.isEmpty() ? url.query() : secrets.query};
    if (delayMs > 0)
        query << "delay=" + QString::number(delayMs);
    query.removeAll(QString());
    if (!query.isEmpty())
        url.setQuery(query.join('&'));
    if (url.path().size() > 1)
        return {url};

    QStringList paths{"/hystrix.stream",         "/actuator/hystrix.stream", "/turbine.stream",
                      "/hystrix/hystrix.stream", "/hystrix_event_stream",    "/hystrix-metrics"};
    paths.insert(url.path().isEmpty() ? paths.size() : 0, "/"); // Turbine Stream's.
    QList<QUrl> urls;
    for (const QString& path : paths) {
        url.setPath(path);
        urls << url;
    }
    return urls;
}

QUrl SourceSpec::proxyUrl() const {
    QUrl url = urlOf(proxy);
    url.setUserInfo(secrets.proxyUserInfo);
    return url;
}

QString SourceSpec::identity() const {
    if (kind == Kind::StandardInput)
        return address;
    const QString place =
        kind == Kind::File ? QFileInfo(address).absoluteFilePath() : candidates().front().toString();
    return (QStringList{application, place} + secrets.headers).join('\n');
}

SourceSpec parseSource(const QString& argument) {
    SourceSpec spec;
    const bool named = matches(argument, "[^=/:?@]*=.*") && !QFileInfo::exists(argument);
    if (const QString name = argument.section('=', 0, 0).trimmed(); named && !name.isEmpty())
        spec.application = name;
    setAddress(spec, named ? argument.section('=', 1) : argument);
    return spec;
}

void setAddress(SourceSpec& spec, const QString& typed) {
    const QString address = QFileInfo::exists(typed) ? typed : typed.trimmed();
    if (address.isEmpty())
        throw SpecError("A source needs an address, such as host:8080, or a file.");
    if (address.startsWith("file://") || !namesAServer(address)) {
        spec.kind = address == "-" ? SourceSpec::Kind::StandardInput : SourceSpec::Kind::File;
        spec.address = address.startsWith("file://") ? QUrl(address).toLocalFile() : address;
        if (spec.address.startsWith("~/"))
            spec.address.replace(0, 1, QDir::homePath());
        if (QFileInfo::exists(spec.address))
            return;
        // It may be a server's address that lacks its scheme, and will be shown as a missing file.
        if (matches(spec.address, "[^/]*:.*@.*"))
            throw SpecError("An address with a password needs a scheme or a port: http://user:password@host/…");
        hideSecretQuery(spec);
        return;
    }

    const auto [clean, userInfo] = withoutUserInfo(address);
    spec.kind = SourceSpec::Kind::Http;
    spec.address = clean;
    hideSecretQuery(spec);
    QUrl url = urlOf(clean);
    if (!url.isValid() || url.host().isEmpty())
        throw SpecError("The address needs a valid host and port, as in http://host:8080/hystrix.stream.");
    if (url.scheme() != "http" && url.scheme() != "https")
        throw SpecError("Only http:// and https:// addresses can be watched, not " + url.scheme() + "://.");
    if (!userInfo.isEmpty()) {
        url.setUserInfo(userInfo);
        spec.secrets.user = url.userName();
        spec.secrets.password = url.password();
    }
}

void setProxy(SourceSpec& spec, const QString& typed) {
    const auto [clean, userInfo] = withoutUserInfo(typed.trimmed());
    const QUrl url = urlOf(clean);
    if (!clean.isEmpty() && (url.port() < 0 || (url.scheme() != "http" && url.scheme() != "socks5")))
        throw SpecError("A proxy is written http://host:port or socks5://host:port.");
    if (clean != spec.proxy || !userInfo.isEmpty())
        spec.secrets.proxyUserInfo = userInfo;
    spec.proxy = clean;
}

void setHeaders(SourceSpec& spec, const QStringList& lines) {
    QStringList headers;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty())
            continue;
        if (!matches(line, R"([A-Za-z0-9!#$%&'*+.^_`|~-]+:[^\x00-\x08\x0A-\x1F\x7F]*)"))
            throw SpecError(QString("Header %1 is not of the form “Name: value”, on one line.").arg(index + 1));
        headers << line;
    }
    spec.secrets.headers = headers;
}

void setToken(SourceSpec& spec, const QString& typed) {
    const QString token = typed.trimmed().remove(QRegularExpression("(?i)^bearer +"));
    if (!matches(token, "[!-~]*"))
        throw SpecError("A token is one word of printable ASCII.");
    spec.secrets.token = token;
}

} // namespace breakerboard
