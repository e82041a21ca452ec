#pragma once

#include <breakerboard/monitor/fleet/roster.h>

#include <tuple>

namespace breakerboard {

/// The latest figures of every instance, merged by application and key. It belongs to one thread.
class Fleet {
public:
    explicit Fleet(Instant start)
        : start_(start), rosters_({Scope::Command, start}, {Scope::ThreadPool, start}, {Scope::Collapser, start}) {}

    template <class Sample>
    Roster<Sample>& roster() {
        return std::get<Roster<Sample>>(rosters_);
    }

    /// Moves each recording whose application also has a real source into one of its own, or back again, so that
    /// the past is never added to the present.
    void keepReplaysApart(std::vector<SourceStatus>& sources);

    std::shared_ptr<const Snapshot> snapshot(Instant now, WallTime wallTime, std::vector<SourceStatus> sources) {
        return std::make_shared<const Snapshot>(
            Snapshot{now, wallTime, now - start_, std::move(sources), roster<wire::CommandSample>().entries(now),
                     roster<wire::PoolSample>().entries(now), roster<wire::CollapserSample>().entries(now)});
    }

private:
    Instant start_;
    std::tuple<Roster<wire::CommandSample>, Roster<wire::PoolSample>, Roster<wire::CollapserSample>> rosters_;
};

} // namespace breakerboard
