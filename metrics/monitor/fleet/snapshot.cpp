#include <breakerboard/monitor/fleet/snapshot.h>

#include <tuple>

namespace breakerboard {

const SourceStatus* Snapshot::source(SourceId id) const {
    const auto found =
        std::lower_bound(sources.begin(), sources.end(), id,
                         [](const SourceStatus& status, SourceId wanted) { return status.id < wanted; });
    return found != sources.end() && found->id == id ? &*found : nullptr;
}

const SourceStatus& Snapshot::given(const SourceStatus& member) const {
    const SourceStatus* parent = member.parent ? source(*member.parent) : nullptr;
    return parent ? given(*parent) : member;
}

Health healthOf(const wire::CommandSample& figures) {
    if (figures.hosts == 0)
        return Health::Stale;
    if (figures.openHosts() > 0)
        return Health::Broken;
    return *figures.failingPercent() >= failingFromPercent ? Health::Strained : Health::Well;
}

namespace {

/// Where busy threads are not told, as by Resilience4j 1, the queue shows how near it is to refusing calls.
Figure fullness(const wire::PoolSample& figures) {
    return larger(figures.saturationPercent, figures.worstSaturationPercent)
        .orElse(percentage(figures.queued, figures.queueLimit));
}

} // namespace

// Busy threads are a reading of one instant, and often miss the peak. A rejection proves it.
Health healthOf(const wire::PoolSample& figures) {
    if (figures.hosts == 0)
        return Health::Stale;
    const double saturation = *fullness(figures);
    if (*figures.rejected > 0 || saturation >= 100)
        return Health::Broken;
    return saturation >= busyFromPercent ? Health::Strained : Health::Well;
}

Health healthOf(const wire::CollapserSample& figures) {
    return figures.hosts == 0 ? Health::Stale : Health::Well;
}

Figure distressOf(const wire::CommandSample& figures) {
    return figures.failingPercent();
}

// Any share of rejections outranks any number of busy threads.
Figure distressOf(const wire::PoolSample& figures) {
    if (*figures.rejected > 0)
        return 100 + *percentage(figures.rejected, figures.rejected + figures.executed);
    return fullness(figures);
}

Figure distressOf(const wire::CollapserSample&) {
    return {};
}

bool isWorse(const Entry& left, const Entry& right) {
    const auto rank = [](const Entry& entry) {
        return std::tuple(entry.health, entry.distress.valueOr(0), entry.rate.valueOr(-1));
    };
    if (rank(left) != rank(right))
        return rank(left) > rank(right);
    return std::tie(left.name->key, left.name->application) < std::tie(right.name->key, right.name->application);
}

} // namespace breakerboard
