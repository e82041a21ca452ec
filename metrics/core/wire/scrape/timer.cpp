#include <breakerboard/core/wire/plausible.h>
#include <breakerboard/core/wire/scrape/timer.h>

#include <cmath>
#include <map>

namespace breakerboard::wire {
namespace {

/// Calls are taken to be spread evenly within a bucket. Beyond the last bound nothing is known.
Figure secondsAt(const std::map<double, double>& within, double wanted) {
    double lastBound = 0;
    double below = 0;
    for (const auto& [bound, calls] : within) {
        if (calls >= wanted && calls > below)
            return plausible(bound) ? std::lerp(lastBound, bound, (wanted - below) / (calls - below)) : Figure();
        lastBound = bound;
        below = calls;
    }
    return {};
}

/// Each outcome has quantiles of its own. Only one with more calls than lie beyond the quantile can decide it.
Figure quantileOf(const Readings& readings, const FigureSet<Outcome>& calls, double share) {
    Figure seconds;
    for (const auto& [quantity, value, total] : readings.all)
        if (quantity.measure == Measure::Quantile && std::abs(quantity.bound - share) < 1e-9 && *value > 0 &&
            *calls.values.at(quantity.index) >= std::max(1.0, (1 - share) * *calls.total()))
            seconds = larger(seconds, value);
    return seconds;
}

} // namespace

Distribution latencyOf(const Readings& readings) {
    const auto calls = readings.sums<Outcome>(Measure::TimedCalls);
    Distribution latency;
    if (!(*calls.total() > 0))
        return latency;
    latency.mean = *ratio(readings.sums<Outcome>(Measure::TimeTaken).total(), calls.total()) * 1000;

    std::map<double, double> within;
    for (const auto& [quantity, value, total] : readings.all)
        if (quantity.measure == Measure::TimedWithin && value)
            within[quantity.bound] += *value;
    for (std::size_t rank = 0; rank < rankPercents.size(); ++rank) {
        const double share = rankPercents[rank] / 100;
        latency.percentiles.values[rank] =
            *secondsAt(within, share * *calls.total()).orElse(quantileOf(readings, calls, share)) * 1000;
    }
    latency.approximate = latency.percentiles.total().known();
    return latency;
}

} // namespace breakerboard::wire
