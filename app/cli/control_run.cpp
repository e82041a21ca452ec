#include "control_run.h"

#include "source_news.h"

#include <breakerboard/monitor/running/poll_until.h>
#include <breakerboard/options/source_options.h>

#include <array>
#include <set>

namespace breakerboard {

ControlRun::ControlRun(std::vector<SourceSpec> sources)
    : sources_(std::move(sources)),
      access_{[this](SourceId id) { return id < sources_.size() ? &sources_[id] : nullptr; },
              [token = settingsToken()](const QString&) { return token; }},
      watch_(Clock::steady(), Pace::AtOnce),
      evidence_(watch_.snapshot()) {
    for (SourceId id = 0; id < sources_.size(); ++id)
        watch_.set(id, sources_[id]);
    awaitStreams();
    SourceNews().tellWarnings(evidence_.snapshot());
}

std::vector<SourceSpec> ControlRun::sourcesAt(const std::vector<control::Place>& places,
                                              const std::vector<SourceSpec>& given, const SourceSpec& options) {
    std::vector<SourceSpec> sources = given;
    if (!given.empty())
        return sources;
    std::set<std::string> taken;
    for (const control::Place& place : places)
        if (taken.insert(place.id()).second) {
            SourceSpec& spec = sources.emplace_back(options);
            setAddress(spec, QString::fromStdString(place.url));
            spec.application = QString::fromStdString(place.application);
        }
    return sources;
}

void ControlRun::until(const std::function<bool()>& done) {
    const bool few = sources_.size() == evidence_.snapshot().sources.size() && sources_.size() < 50;
    pollUntil(few ? 50ms : Watch::interval, [&] {
        watch_.poll();
        evidence_ = control::Evidence(watch_.snapshot());
        return done();
    });
}

// A few instances that hang must not hold up the rest, so the wait ends when no more are coming up. Java sends a
// ping before its first frame, so an idle stream is waited for too: a plan made without its pools could break one.
void ControlRun::awaitStreams() {
    constexpr Duration forTheFirst = 8s;
    constexpr Duration forTheNext = 1500ms;
    const Clock& clock = Clock::steady();
    Instant deadline = clock.now() + forTheFirst;
    std::array<std::size_t, 3> known{};
    until([&] {
        const Snapshot& snapshot = evidence_.snapshot();
        const auto inState = [&](SourceState state) {
            return static_cast<std::size_t>(std::ranges::count_if(
                snapshot.sources, [&](const SourceStatus& source) { return source.state == state; }));
        };
        const auto found = std::ranges::count_if(snapshot.sources, std::mem_fn(&SourceStatus::finder));
        const std::size_t idle = inState(SourceState::Idle);
        const std::size_t live = inState(SourceState::Live);
        const std::array now{live + idle, live, snapshot.circuits.size() + snapshot.pools.size()};
        if (std::exchange(known, now) < now) {
            deadline = clock.now() + (live + idle > static_cast<std::size_t>(found) ? forTheNext : forTheFirst);
            return false;
        }
        return inState(SourceState::Connecting) + idle == 0 || clock.now() >= deadline;
    });
}

} // namespace breakerboard
