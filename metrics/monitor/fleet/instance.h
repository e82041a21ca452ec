#pragma once

#include <breakerboard/monitor/fleet/fleet.h>

#include <functional>

namespace breakerboard {

/// One source's place in the fleet. Its figures leave the fleet with it.
class Instance {
public:
    Instance(Fleet& fleet, SourceId source, std::string application);
    ~Instance();
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    /// `resent` says whether the emitter repeats a key that has not changed.
    /// `age` is how long ago a collector last heard of the key.
    template <class Sample>
    void report(Instant now, const wire::Report<Sample>& report, bool resent, Duration age = {});

    /// What a collector, which has judged the key's freshness itself, tells beside a report.
    struct Relayed {
        Instant now;
        Instant heard;
        Instant liveUntil;
        std::uint32_t frame;
    };
    template <class Sample>
    void relay(const wire::Report<Sample>& report, const Relayed& relayed);
    void dropKeysNotIn(std::uint32_t frame);

    /// Any bytes, pings included.
    void hear(Instant now);
    void setHostsHeard(int hosts);
    void disconnect();
    /// Its figures stop being live at once.
    void expire();
    /// Its keys leave the fleet.
    void clear();
    /// Keeps what is live at `now` live for good: the end of a recording.
    void hold(Instant now);

    /// Drops keys that the source has long stopped sending although it sends others, as after a new release.
    void dropRetiredKeys(const std::function<void(Scope, std::string_view)>& dropped);

    bool everReported() const { return lastReport_.has_value(); }
    bool live(Instant now) const;
    /// How long its figures outlast its last event.
    Duration allowance() const { return allowance_; }
    std::optional<int> hostsHeard() const { return link_.hostsHeard; }
    /// The most hosts that any one key's latest sample sums.
    int hostsSummed() const;

private:
    template <class Sample>
    using Members = wire::TextMap<typename Roster<Sample>::Member>;

    template <class Sample>
    typename Roster<Sample>::Member& take(Instant now, const wire::Report<Sample>& report);
    template <class Visitor>
    void forEachMember(Visitor visit);
    void invalidate();

    Fleet& fleet_;
    std::string application_;
    Link link_;
    std::tuple<Members<wire::CommandSample>, Members<wire::PoolSample>, Members<wire::CollapserSample>> members_;
    std::optional<Instant> lastReport_;
    Duration sendingTime_{}; ///< Over all its connections, as a proxy may cut each after a minute.
    Duration nextRetirement_{};
    Instant liveUntil_;
    Duration allowance_ = Freshness::allowanceFor(0);
    bool linkSpeaks_ = false;
};

} // namespace breakerboard
