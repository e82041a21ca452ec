#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/serving/relay_format.h>
#include <breakerboard/monitor/sources/diagnosis.h>
#include <breakerboard/monitor/sources/http_source.h>
#include <breakerboard/monitor/sources/stream_request.h>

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
      clock_(context.clock),
      tap_(context.tap),
      opened_(clock_.now()),
      reader_(id, spec_, context.fleet),
      candidates_(spec_.candidates()) {
    // A recording keeps to the form that any program reads, and what a registry lists is one instance.
    if (!tap_ && spec_.paths.isEmpty())
        reader_.acceptRelay(id, context);
    request(candidates_.front(), 0);
}

void HttpSource::request(const QUrl& url, int redirects) {
    attempt_ = {};
    attempt_.url = url;
    attempt_.redirects = redirects;
    attempt_.started = attempt_.lastHeard = clock_.now();
    auto request = streamRequest(spec_, url);
    if (const auto* problem = std::get_if<Problem>(&request))
        return fail(*problem);
    if (reader_.acceptsRelay())
        std::get<HttpRequest>(request).headers.emplace_back(relay::header.data(),
                                                            QByteArray::number(relay::version));
    // A search may take dozens of requests, which is too many to take one at each poll.
    attempt_.get = std::make_unique<HttpGet>(
        std::get<HttpRequest>(request), [this](std::string_view bytes) { takeBody(bytes); },
        [this] { poll(clock_.now()); });
}

void HttpSource::takeBody(std::string_view bytes) {
    constexpr std::size_t enoughOfAnError = 16 << 10;
    attempt_.lastHeard = clock_.now();
    attempt_.firstBytes = attempt_.firstBytes.value_or(attempt_.lastHeard);
    if (status() != 200) {
        attempt_.errorBody += bytes.substr(0, enoughOfAnError - attempt_.errorBody.size());
        return;
    }
    reader_.feed(attempt_.lastHeard, bytes);
    if (tap_)
        tap_->take(bytes, reader_.sawStream());
    if (reader_.sawStream()) {
        failure_.reset();
        if (!std::exchange(attempt_.isStream, true))
            url_ = attempt_.url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toStdString();
    }
    if (reader_.sawFigures()) {
        searching_ = false;
        backoff_.reset();
    }
}

void HttpSource::poll(Instant now) {
    if (!attempt_.get) {
        if (now >= retryAt_)
            request(candidates_[candidate_], 0);
        return;
    }
    if (status() / 100 == 3 && !attempt_.get->reply().header("location").isEmpty())
        return followRedirect();

    // A page is judged when it ends, or soon if it does not.
    const bool page =
        status() == 200 ? attempt_.firstBytes && !reader_.sawStream() && !declaresStream() : status() != 0;
    if (attempt_.get->ended() || (page && now - attempt_.firstBytes.value_or(attempt_.started) > timeForAPage))
        fail(problemOfReply());
    else
        checkSilence(now);
}

void HttpSource::followRedirect() {
    const QUrl target = attempt_.url.resolved(QUrl::fromEncoded(attempt_.get->reply().header("location")));
    if (attempt_.redirects >= mostRedirects)
        fail(diagnosis::badRedirect(phrase("It redirects in a loop.")));
    else if (target.host().isEmpty() || (target.scheme() != "https" && target.scheme() != "http"))
        fail(diagnosis::badRedirect(phrase("It redirects to an address that is not HTTP.")));
    else if (target.scheme() == "http" && attempt_.url.scheme() == "https")
        fail(diagnosis::badRedirect(phrase("It redirects from HTTPS to plain HTTP.")));
    else
        request(target, attempt_.redirects + 1);
}

void HttpSource::checkSilence(Instant now) {
    Duration patience = attempt_.get->sent() ? hangUpAfter : failAfter;
    if (reader_.sawFigures())
        patience = std::max(shortestPatience_, reader_.allowance() + 2s);
    if (now - attempt_.lastHeard > patience) {
        // One frame and then silence may be an emitter with a long interval and no pings. Wait longer next time.
        const bool oneFrame = reader_.sawFigures() && attempt_.lastHeard - *attempt_.firstBytes < 200ms;
        shortestPatience_ = oneFrame ? std::min<Duration>(shortestPatience_ * 2, 80s) : 5s;
        fail(problemOfWaiting());
    } else if (!reader_.sawStream() && now - attempt_.started > failAfter) {
        failure_ = problemOfWaiting();
    }
}

void HttpSource::fail(const Problem& problem) {
    const bool tryElsewhere = candidates_.size() > 1 && status() != 0 && concernsThePath(problem.reason);
    attempt_ = {};
    reader_.disconnect();
    if (tap_)
        tap_->disconnect();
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
    retryAt_ = clock_.now() + backoff_.next(denied ? 30s : 4s);
}

bool HttpSource::declaresStream() const {
    return attempt_.get->reply().header("content-type").toLower().contains("event-stream");
}

bool HttpSource::awaitsFirstEvent() const {
    return declaresStream() && !reader_.sawStream() && reader_.beginsAsStream();
}

Problem HttpSource::problemOfReply() const {
    const HttpGet& get = *attempt_.get;
    if (status() != 0 && status() != 200)
        return diagnosis::ofStatus(status(), attempt_.url, attempt_.errorBody,
                                   sendsCredentials(spec_, attempt_.url));
    if (get.reply().malformed())
        return diagnosis::malformedReply();
    if (status() == 0)
        return diagnosis::ofSocketError(get.failure()->error, get.failure()->detail);
    if (awaitsFirstEvent())
        return diagnosis::closed();
    return reader_.verdictOnWholeInput().value_or(diagnosis::closed());
}

Problem HttpSource::problemOfWaiting() const {
    if (status() == 0)
        return attempt_.get->sent() ? diagnosis::noReply() : diagnosis::noConnection();
    if (!attempt_.firstBytes || awaitsFirstEvent())
        return diagnosis::noBytes();
    return reader_.verdictOnWholeInput().value_or(diagnosis::wentSilent());
}

void HttpSource::describe(Instant now, SourceStatus& described) const {
    reader_.describe(now, failure_, described);
    described.url = url_;
    if (!attempt_.get) {
        described.retryAt = retryAt_;
    } else if (described.state == SourceState::Connecting && mostTelling_ && now - opened_ >= explainAfter) {
        described.problem = mostTelling_; // The search goes on.
    } else if (described.state == SourceState::Connecting && now - attempt_.started >= explainAfter) {
        described.problem = problemOfWaiting();
        if (status() == 200)
            described.state = described.problem->reason == Reason::Silent ? SourceState::Idle : SourceState::Failed;
    }
}

} // namespace breakerboard
