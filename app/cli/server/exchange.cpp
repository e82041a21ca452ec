#include <breakerboard/server/exchange.h>

#include <boost/beast/http/status.hpp>

#include <algorithm>
#include <utility>

namespace breakerboard {
namespace {

constexpr qsizetype largestRequest = 64 << 10;

QByteArray reasonPhrase(int status) {
    const auto words = boost::beast::http::obsolete_reason(static_cast<boost::beast::http::status>(status));
    return {words.data(), std::ssize(words)};
}

} // namespace

Exchange::Exchange(const Clock& clock, Handler handler, QObject* parent)
    : QSslSocket(parent), clock_(clock), handler_(std::move(handler)), since_(clock.now()) {
    setReadBufferSize(largestRequest);
    connect(this, &QIODevice::readyRead, this, [this] { readRequest(); });
    connect(this, &QIODevice::bytesWritten, this, [this] { pump(); });
    connect(this, &QSslSocket::encryptedBytesWritten, this, [this] { pump(); });
    connect(this, &QAbstractSocket::stateChanged, this, [this](SocketState state) {
        if (state == UnconnectedState)
            deleteLater();
    });
}

void Exchange::readRequest() {
    const QByteArray bytes = readAll();
    if (asked_)
        return;
    head_ += QByteArray(bytes).replace('\r', "");
    const qsizetype end = head_.indexOf("\n\n");
    // What does not begin with a method, such as a TLS handshake, may never send the end of a head.
    const bool foreign = !head_.isEmpty() && (head_.front() < 'A' || head_.front() > 'Z');
    if (end < 0 && head_.size() <= largestRequest && !foreign)
        return;

    asked_ = true;
    const QByteArray head = std::exchange(head_, {}).left(end < 0 ? largestRequest + 1 : end);
    if (head.size() > largestRequest)
        refuse(431, "The request is larger than 64 KiB.");
    else if (foreign || !parse(head))
        refuse(400, "This is no HTTP request.");
    else if (request_.method != "GET" && request_.method != "HEAD")
        refuse(405, "Only GET and HEAD are served.", "Allow: GET, HEAD\r\n");
    else
        handler_(*this);
}

bool Exchange::parse(const QByteArray& head) {
    const QByteArrayList lines = head.split('\n');
    const QByteArrayList words = lines.front().split(' ');
    if (words.size() != 3 || !words[2].startsWith("HTTP/1."))
        return false;
    request_.method = words[0];
    request_.url = QUrl::fromEncoded(words[1]);
    for (const QByteArray& line : lines.sliced(1))
        if (const qsizetype colon = line.indexOf(':'); colon > 0)
            request_.headers[line.first(colon).toLower()] = line.sliced(colon + 1).trimmed();
    return request_.url.isValid();
}

void Exchange::sendHead(int status, const QByteArray& type, const QByteArray& headers) {
    send("HTTP/1.1 " + QByteArray::number(status) + ' ' + reasonPhrase(status) + "\r\nContent-Type: " + type +
         "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n" + headers +
         "\r\n");
}

void Exchange::reply(int status, const QByteArray& type, const QByteArray& body, const QByteArray& headers) {
    const auto progress = [this] { since_ = clock_.now(); };
    connect(this, &QIODevice::bytesWritten, this, progress);
    connect(this, &QSslSocket::encryptedBytesWritten, this, progress);
    sendHead(status, type, headers + "Content-Length: " + QByteArray::number(body.size()) + "\r\n");
    if (request_.method != "HEAD")
        send(body);
    finish();
}

void Exchange::refuse(int status, const QString& why, const QByteArray& headers) {
    reply(status, "text/plain; charset=utf-8", why.toUtf8() + '\n', headers);
}

void Exchange::beginStream() {
    // Left to itself the system would hold minutes of small frames for a stalled reader, and pass them off as new.
    setSocketOption(SendBufferSizeSocketOption, 256 << 10);
    setSocketOption(LowDelayOption, 1);
    sendHead(200, "text/event-stream; charset=utf-8", "X-Accel-Buffering: no\r\n");
    if (request_.method == "HEAD")
        finish();
}

void Exchange::send(const QByteArray& bytes) {
    if (finishing_ || state() != ConnectedState)
        return;
    since_ = clock_.now();
    unsent_ << bytes;
    pump();
}

void Exchange::finish() {
    finishing_ = true;
    pump();
}

// The socket copies what it is given, so it gets a slice at a time, and a frame is in memory once for all readers.
void Exchange::pump() {
    constexpr qsizetype slice = 128 << 10;
    while (!unsent_.isEmpty() && buffered() < slice && state() == ConnectedState) {
        const QByteArray first = unsent_.front();
        const qsizetype from = sentOfFirst_;
        const qsizetype size = std::min(slice, first.size() - from);
        sentOfFirst_ = from + size < first.size() ? from + size : 0;
        if (sentOfFirst_ == 0)
            unsent_.removeFirst();
        write(first.constData() + from, size);
    }
    if (finishing_ && unsent_.isEmpty() && state() == ConnectedState)
        disconnectFromHost();
}

} // namespace breakerboard
