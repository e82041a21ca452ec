#include <breakerboard/monitor/sources/diagnosis.h>
#include <breakerboard/monitor/sources/http_source.h>

namespace breakerboard {
namespace {

// A wait is explained early, within a default `breakerctl snapshot`, and is called a failure only later:
// some emitters send nothing, not even the head, before their first event.
constexpr Duration explainAfter = 2500ms;
constexpr Duration failAfter = 8s;
constexpr Duration hangUpAfter = 30s;
constexpr Duration timeForAPage = 2s;
constexpr int mostRedirects = 8;

/// Whether another path on the same server might do better.
bool concernsThePath(Reason reason) {
    return reason == Reason::NotFound || reason == Reason::NotAStream || reason == Reason::HttpError ||
           reason == Reason::Unauthorized || reason == Reason::Forbidden;
}

} // namespace

HttpSource::HttpSource(SourceId id, SourceSpec spec, const SourceContext& context)
    : spec_(std::move(spec)),
      context_(context),
      reader_(id, spec_, context.fleet),
      candidates_(spec_.candidates()) {
    request(candidates_.front(), 0);
}

void HttpSource::request(const QUrl& url, int redirects) {
    attempt_ = {};
    attempt_.redirects = redirects;
    attempt_.started = attempt_.lastHeard = context_.clock.now();
    auto opened = HttpRequest::openStream(spec_, url, acceptCompression_, context_.network);
    if (const auto* problem = std::get_if<Problem>(&opened))
        return fail(*problem);
    attempt_.request = std::move(std::get<0>(opened));

    const QNetworkReply* reply = &attempt_.request->reply();
    const QObject* receiver = attempt_.request->context();
    QObject::connect(reply, &QNetworkReply::requestSent, receiver, [this] { attempt_.sent = true; });
    QObject::connect(reply, &QNetworkReply::metaDataChanged, receiver, [this] { onHead(); });
    QObject::connect(reply, &QNetworkReply::readyRead, receiver, [this] { onBytes(); });
    QObject::connect(reply, &QNetworkReply::finished, receiver, [this] { onEnd(); });
}

void HttpSource::onHead() {
    const QNetworkReply& reply = attempt_.request->reply();
    attempt_.status = attempt_.request->status();
    attempt_.declaredStream = reply.rawHeader("Content-Type").contains("event-stream");
    attempt_.lastHeard = context_.clock.now();
    if (attempt_.status / 100 == 3 && reply.hasRawHeader("Location"))
        return followRedirect();

    const QByteArray encoding = reply.rawHeader("Content-Encoding");
    const bool insistsOnCompression = attempt_.status == 406 || (!encoding.isEmpty() && encoding != "identity");
    if (insistsOnCompression && !std::exchange(acceptCompression_, true))
        request(reply.url(), attempt_.redirects);
}

void HttpSource::followRedirect() {
    const QNetworkReply& reply = attempt_.request->reply();
    const QUrl target =
        reply.url().resolved(QUrl::fromEncoded(reply.rawHeader("Location"))).adjusted(QUrl::RemoveUserInfo);
    if (attempt_.redirects >= mostRedirects)
        return fail(diagnosis::badRedirect("in a loop"));
    if (target.scheme() != "https" && (target.scheme() != "http" || reply.url().scheme() == "https"))
        return fail(diagnosis::badRedirect(target.scheme() == "http" ? "from HTTPS to plain HTTP"
                                                                     : "to an address that is not HTTP"));
    request(target, attempt_.redirects + 1);
}

void HttpSource::onBytes() {
    QNetworkReply& reply = attempt_.request->reply();
    const Instant now = context_.clock.now();
    std::array<char, 64 << 10> buffer;
    // Inflated, a few bytes can be without end. What is left after a turn waits for the next poll.
    constexpr int readsPerTurn = 64;
    for (int turn = 0; turn < readsPerTurn && reply.bytesAvailable() > 0; ++turn) {
        const qint64 size = reply.read(buffer.data(), buffer.size());
        if (size <= 0)
            break;
        attempt_.firstBytes = attempt_.firstBytes.value_or(now);
        attempt_.lastHeard = now;
        const std::string_view bytes(buffer.data(), static_cast<std::size_t>(size));
        if (attempt_.status == 200)
            reader_.feed(now, bytes);
        else if (attempt_.errorBody.size() < buffer.size())
            attempt_.errorBody += bytes;
    }
    if (failure_ && reader_.sawStream())
        failure_.reset();
    if (reader_.sawFigures()) {
        searching_ = false;
        backoff_.reset();
    }
}

void HttpSource::onEnd() {
    onBytes();
    const QNetworkReply& reply = attempt_.request->reply();
    const bool emptyStream = !attempt_.firstBytes && attempt_.declaredStream;
    if (attempt_.status == 0)
        fail(diagnosis::ofNetworkError(reply.error(), reply.errorString(), reply.url().scheme() == "https"));
    else if (attempt_.status == 200 && (emptyStream || !reader_.verdictOnWholeInput()))
        fail(diagnosis::closed());
    else
        failWithReply();
}

void HttpSource::failWithReply() {
    const QNetworkReply& reply = attempt_.request->reply();
    fail(attempt_.status == 200 ? *reader_.verdictOnWholeInput()
                                : diagnosis::ofStatus(attempt_.status, reply.url(), attempt_.errorBody,
                                                      reply.request().hasRawHeader("Authorization")));
}

void HttpSource::fail(const Problem& problem) {
    const bool answered = attempt_.status != 0;
    attempt_ = {};
    reader_.disconnect();

    const bool tryElsewhere = candidates_.size() > 1 && answered && concernsThePath(problem.reason);
    if (!tryElsewhere) {
        failure_ = problem;
    } else {
        if (!mostTelling_ && problem.reason != Reason::NotFound)
            mostTelling_ = problem;
        // A path that has worked is given up only for a new search from the start.
        candidate_ = std::exchange(searching_, true) ? candidate_ + 1 : 0;
        if (candidate_ < candidates_.size())
            return request(candidates_[candidate_], 0);
        candidate_ = 0;
        failure_ = mostTelling_.value_or(diagnosis::noStreamAtUsualPaths());
    }
    mostTelling_.reset();
    // Hammering with a wrong password could lock the account.
    const bool denied = failure_->reason == Reason::Unauthorized || failure_->reason == Reason::Forbidden;
    retryAt_ = context_.clock.now() + backoff_.next(denied ? 30s : 4s);
}

/// How long the connection may be silent before it is replaced.
Duration HttpSource::patience() const {
    if (!attempt_.sent && attempt_.status == 0)
        return failAfter;
    return reader_.sawFigures() ? std::max(shortestPatience_, reader_.allowance() + 2s) : hangUpAfter;
}

Problem HttpSource::problemOfWaiting() const {
    if (attempt_.status == 0)
        return attempt_.sent ? diagnosis::noReply() : diagnosis::noConnection();
    return reader_.sawStream() ? diagnosis::wentSilent() : diagnosis::noBytes();
}

void HttpSource::poll(Instant now) {
    if (!attempt_.request) {
        if (now >= retryAt_)
            request(candidates_[candidate_], 0);
        return;
    }
    onBytes();

    const bool errorPage = attempt_.status != 0 && attempt_.status != 200;
    const bool foreignPage = attempt_.firstBytes && !reader_.sawStream() && !attempt_.declaredStream;
    if ((errorPage || foreignPage) && now - attempt_.firstBytes.value_or(attempt_.lastHeard) > timeForAPage)
        return failWithReply();

    if (now - attempt_.lastHeard > patience()) {
        // One frame and then silence may be an emitter with a long interval and no pings. Wait longer next time.
        const bool oneFrame = reader_.sawFigures() && attempt_.lastHeard - *attempt_.firstBytes < 200ms;
        shortestPatience_ = oneFrame ? std::min<Duration>(shortestPatience_ * 2, 80s) : 5s;
        fail(problemOfWaiting());
    } else if (!reader_.sawStream() && now - attempt_.started > failAfter) {
        failure_ = attempt_.firstBytes ? reader_.verdictOnWholeInput() : problemOfWaiting();
    }
}

void HttpSource::describe(Instant now, SourceStatus& status) const {
    reader_.describe(now, failure_, status);
    if (!attempt_.request)
        status.retryAt = retryAt_;
    else if (status.state == SourceState::Connecting && now - attempt_.started >= explainAfter) {
        status.problem = attempt_.firstBytes ? reader_.verdictOnWholeInput() : problemOfWaiting();
        status.state = attempt_.status == 200 ? SourceState::Idle : SourceState::Connecting;
    }
}

} // namespace breakerboard
