#pragma once

#include <breakerboard/monitor/sources/backoff.h>
#include <breakerboard/monitor/sources/http_request.h>
#include <breakerboard/monitor/sources/stream_reader.h>

namespace breakerboard {

/// A stream over HTTP or HTTPS. It finds the stream's path, follows redirects, and reconnects for ever.
class HttpSource final : public Source {
public:
    HttpSource(SourceId id, SourceSpec spec, const SourceContext& context);

    void poll(Instant now) override;
    void describe(Instant now, SourceStatus& status) const override;

private:
    void request(const QUrl& url, int redirects);
    void onHead();
    void onBytes();
    void onEnd();
    void followRedirect();
    void fail(const Problem& problem);
    void failWithReply();
    Problem problemOfWaiting() const;
    Duration patience() const;

    struct Attempt {
        std::unique_ptr<HttpRequest> request;
        int redirects = 0;
        int status = 0;
        bool sent = false;
        bool declaredStream = false;
        Instant started;
        std::optional<Instant> firstBytes;
        Instant lastHeard;
        std::string errorBody;
    };

    SourceSpec spec_;
    SourceContext context_;
    StreamReader reader_;
    QList<QUrl> candidates_;
    qsizetype candidate_ = 0;
    bool searching_ = true;
    std::optional<Problem> mostTelling_; ///< Of the paths tried in this search.
    bool acceptCompression_ = false;
    Attempt attempt_;
    std::optional<Problem> failure_; ///< It stands until a stream is seen again, so the state does not flicker.
    Backoff backoff_;
    Instant retryAt_;
    Duration shortestPatience_ = 5s;
};

} // namespace breakerboard
