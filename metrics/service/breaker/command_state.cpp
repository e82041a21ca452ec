#include <breakerboard/service/breaker/command_state.h>

namespace breakerboard {

CommandState::CommandState(CallRuntime& shared, const KeySettings& values, const CommandGroup& itsGroup,
                           Bulkhead& itsPool)
    : runtime(shared),
      settings(values),
      group(itsGroup),
      poolInCode(itsPool),
      pool(&itsPool),
      breaker(values, shared.clock.now()),
      metrics(values, shared.clock.now()),
      peaks_(values.window("metrics.rollingStats"), shared.clock.now()),
      peakTaken_(shared.clock.now()) {}

CommandReport CommandState::report(Instant now) {
    const auto [state, health] = breaker.status(now);
    const Semaphore::Usage usage = concurrency(now);
    return {metrics.report(now),
            group.key(),
            pool.load()->key(),
            state,
            health,
            usage.now,
            usage.peak,
            metrics.recentDistribution(now),
            metrics.totalDistribution(now)};
}

Semaphore::Usage CommandState::concurrency(Instant now) {
    const std::scoped_lock lock(peakMutex_);
    const Semaphore::Usage usage = running.usage();
    peaks_.bucketAt(peakTaken_) += Peak{usage.peak};
    peaks_.bucketAt(now) += Peak{usage.now};
    peakTaken_ = now;
    peakBucketEnd_ = peaks_.bucketEnd(now);
    return {usage.now, peaks_.recent(now).value};
}

} // namespace breakerboard
