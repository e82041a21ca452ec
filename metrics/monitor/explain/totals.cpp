#include <breakerboard/monitor/explain/totals.h>

namespace breakerboard {
namespace {

struct CallTally {
    double liveSeconds = 0;
    FigureSet<wire::Outcome> counts;

    void operator+=(const CallTally& other) {
        liveSeconds += other.liveSeconds;
        counts += other.counts;
    }
};

} // namespace

Figure Totals::failingPercent() const {
    using enum wire::Outcome;
    wire::CommandSample sample;
    sample.counts = counts;
    sample.errors = counts[Failure] + counts[Timeout] + counts[Rejected];
    sample.judged = sample.errors + counts[Success];
    return sample.failingPercent();
}

std::array<Totals, 3> totalsOf(const Series& series, WallTime now) {
    // History is a moment behind, and that moment is not a gap.
    if (!series.points.empty() && now - series.points.back().time < series.step + 3s)
        now = series.points.back().time + series.step;
    const WallTime start = now - longestTotal;
    RollingWindow<CallTally> window({1s, longestTotal / 1s}, Instant());
    for (const SeriesPoint& point : series.points)
        if (point.time >= start && point.time < now) {
            CallTally tally{point.liveSeconds, point.outcomeRates};
            for (Figure& count : tally.counts.values)
                count = *count * point.liveSeconds;
            window.bucketAt(Instant(point.time - start)) += tally;
        }
    const auto last = [&](std::chrono::minutes span) {
        const CallTally tally = window.completed(Instant(longestTotal), span);
        return Totals{span, tally.liveSeconds, tally.counts};
    };
    return {last(1min), last(5min), last(longestTotal)};
}

} // namespace breakerboard
