#pragma once

#include <breakerboard/monitor/fleet/source_status.h>
#include <breakerboard/monitor/sources/network_pool.h>
#include <breakerboard/monitor/sources/source_spec.h>

#include <QNetworkReply>

#include <variant>

namespace breakerboard {

/// A request under way. Destroying it aborts it without a signal, which is safe from the reply's own slots.
class HttpRequest {
public:
    /// Asks for an event stream at `url`. The source's credentials go along only if that is the origin that they
    /// were entered for. Redirects are left to the caller.
    static std::variant<std::unique_ptr<HttpRequest>, Problem>
    openStream(const SourceSpec& spec, const QUrl& url, bool acceptCompression, NetworkPool& pool);

    HttpRequest(std::shared_ptr<QNetworkAccessManager> manager, const QNetworkRequest& request);
    ~HttpRequest();
    HttpRequest(const HttpRequest&) = delete;
    HttpRequest& operator=(const HttpRequest&) = delete;

    QNetworkReply& reply() const { return *reply_; }
    /// Zero until the head has arrived.
    int status() const { return reply_->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }
    /// The receiver for connections to the reply, which end with the request.
    const QObject* context() const { return context_.get(); }

private:
    std::shared_ptr<QNetworkAccessManager> manager_;
    QNetworkReply* reply_;
    std::unique_ptr<QObject> context_ = std::make_unique<QObject>();
};

} // namespace breakerboard
