#include <breakerboard/monitor/sources/network_pool.h>
#include <breakerboard/monitor/watch.h>

namespace breakerboard {

Watch::Watch(const Clock& clock, Pace pace)
    : fleet_(clock.now()), network_(std::make_unique<NetworkPool>()), context_{clock, fleet_, *network_, pace} {}

Watch::~Watch() = default;

void Watch::set(SourceId id, const SourceSpec& spec) {
    remove(id);
    Watched& watched = sources_[id];
    watched.identity.id = id;
    watched.identity.application = spec.application.toStdString();
    watched.identity.address = spec.address.toStdString();
    watched.source = openSource(id, spec, context_);
}

void Watch::poll() {
    for (const auto& [id, watched] : sources_)
        watched.source->poll(context_.clock.now());
}

std::shared_ptr<const Snapshot> Watch::snapshot() {
    const Instant now = context_.clock.now();
    std::vector<SourceStatus> statuses;
    statuses.reserve(sources_.size());
    for (const auto& [id, watched] : sources_)
        watched.source->describe(now, statuses.emplace_back(watched.identity));
    return fleet_.snapshot(now, std::move(statuses));
}

bool Watch::finished() const {
    return std::all_of(sources_.begin(), sources_.end(),
                       [](const auto& each) { return each.second.source->finished(); });
}

bool Watch::loading() const {
    return std::any_of(sources_.begin(), sources_.end(),
                       [](const auto& each) { return each.second.source->loading(); });
}

} // namespace breakerboard
