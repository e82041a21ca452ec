#include <breakerboard/server/shared_page.h>

#include <QRegularExpression>

#define ZLIB_CONST
#include <zlib.h>

#include <utility>

namespace breakerboard {
namespace {

bool takesGzip(const Exchange* exchange) {
    static const QRegularExpression gzip(R"(\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$)))",
                                         QRegularExpression::CaseInsensitiveOption);
    return exchange && QString::fromLatin1(exchange->request().headers.value("accept-encoding")).contains(gzip);
}

QByteArray gzipped(const QByteArray& text) {
    z_stream zip{};
    if (deflateInit2(&zip, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        return {};
    QByteArray packed(static_cast<qsizetype>(deflateBound(&zip, static_cast<uLong>(text.size()))),
                      Qt::Uninitialized);
    zip.next_in = reinterpret_cast<const Bytef*>(text.data());
    zip.avail_in = static_cast<uInt>(text.size());
    zip.next_out = reinterpret_cast<Bytef*>(packed.data());
    zip.avail_out = static_cast<uInt>(packed.size());
    deflate(&zip, Z_FINISH);
    deflateEnd(&zip);
    return packed.first(static_cast<qsizetype>(zip.total_out));
}

} // namespace

SharedPage::SharedPage(QByteArray type, std::function<Render()> prepare)
    : type_(std::move(type)), prepare_(std::move(prepare)) {
    thread_.setMaxThreadCount(1);
}

void SharedPage::serve(Exchange& exchange) {
    waiting_.emplace_back(&exchange);
    if (!std::exchange(rendering_, true))
        render();
}

// Those who ask meanwhile get the same page, which is no older than the time that it took.
void SharedPage::render() {
    thread_.start([this, write = prepare_(), pack = takesGzip(waiting_.front())] {
        const QByteArray text = QByteArray::fromStdString(write());
        QMetaObject::invokeMethod(&thread_, [this, text, packed = pack ? gzipped(text) : QByteArray()] {
            rendering_ = false;
            for (const auto& exchange : std::exchange(waiting_, {}))
                if (!packed.isEmpty() && takesGzip(exchange))
                    exchange->reply(200, type_, packed, "Content-Encoding: gzip\r\n");
                else if (exchange)
                    exchange->reply(200, type_, text);
        });
    });
}

} // namespace breakerboard
