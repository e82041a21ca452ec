#include <breakerboard/service/breaker/command.h>

#include <benchmark/benchmark.h>

namespace breakerboard {
namespace {

Command benchCommand(const CommandOptions& options) {
    static Breakers breakers;
    return {breakers, options};
}

/// Fails the benchmark if its calls did not end as its name says.
void requireOutcome(benchmark::State& state, const Command& command, CallEvent outcome) {
    const Counts<CallEvent> total = command.report().total;
    for (const CallEvent event : callEvents)
        if (event <= CallEvent::Cancelled && (total[event] > 0) != (event == outcome))
            state.SkipWithError("the calls had another outcome");
}

void timeCalls(benchmark::State& state, const CommandOptions& options, CallEvent outcome) {
    const Command command = benchCommand(options);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(command.execute([] { return 1; }, [] { return 0; }));
    requireOutcome(state, command, outcome);
}

/// The least that a call can cost if it is timed and counted.
void floorOfACall(benchmark::State& state) {
    alignas(128) std::atomic<std::uint64_t> calls{0};
    alignas(128) std::atomic<Duration::rep> time{0};
    for ([[maybe_unused]] auto iteration : state) {
        const Instant start = std::chrono::steady_clock::now();
        calls.fetch_add(1, std::memory_order_relaxed);
        time.fetch_add((std::chrono::steady_clock::now() - start).count(), std::memory_order_relaxed);
    }
    benchmark::DoNotOptimize(calls.load() + static_cast<std::uint64_t>(time.load()));
}

void semaphoreCall(benchmark::State& state) {
    timeCalls(state,
              {.key = "semaphore",
               .isolation = Isolation::Semaphore,
               .properties = {{"execution.timeout.enabled", "false"}}},
              CallEvent::Success);
}

void semaphoreCallWithTimeout(benchmark::State& state) {
    timeCalls(state, {.key = "timed", .isolation = Isolation::Semaphore, .timeout = 10s}, CallEvent::Success);
}

/// A circuit that tripped, not one that is forced open.
void shortCircuit(benchmark::State& state) {
    const Command command = benchCommand({.key = "open",
                                          .properties = {{"circuitBreaker.requestVolumeThreshold", "1"},
                                                         {"circuitBreaker.sleepWindowInMilliseconds", "3600000"}}});
    command.execute([] { throw std::runtime_error("down"); }, [] {});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(command.execute([] { return 1; }, [] { return 0; }));
    if (command.report().total[CallEvent::Success] > 0)
        state.SkipWithError("the circuit let calls through");
}

/// A job given to a waiting worker and its answer awaited, with a mutex and condition variables and nothing else.
void bareHandOver(benchmark::State& state) {
    std::mutex mutex;
    std::condition_variable given;
    std::condition_variable answered;
    bool pending = false;
    bool finished = false;
    const auto signal = [&](bool& flag, bool value, std::condition_variable& changed) {
        std::unique_lock lock(mutex);
        flag = value;
        lock.unlock();
        changed.notify_one();
    };
    const std::jthread worker([&] {
        for (;; signal(pending, false, answered)) {
            std::unique_lock lock(mutex);
            given.wait(lock, [&] { return pending || finished; });
            if (finished)
                return;
        }
    });
    for ([[maybe_unused]] auto iteration : state) {
        signal(pending, true, given);
        std::unique_lock lock(mutex);
        answered.wait(lock, [&] { return !pending; });
    }
    signal(finished, true, given);
}

void threadCallWithTimeout(benchmark::State& state) {
    timeCalls(state, {.key = "thread", .timeout = 10s}, CallEvent::Success);
}

// With two threads, the CPU column is the cost of one call on one thread.
BENCHMARK(floorOfACall)->Name("floor")->Threads(1)->Threads(2);
BENCHMARK(semaphoreCall)->Name("semaphore")->Threads(1)->Threads(2);
BENCHMARK(shortCircuit)->Name("short_circuit")->Threads(1)->Threads(2);
BENCHMARK(semaphoreCallWithTimeout)->Name("semaphore_with_timeout")->Threads(1)->Threads(2);
BENCHMARK(bareHandOver)->Name("bare_hand_over")->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(threadCallWithTimeout)->Name("thread_with_timeout")->UseRealTime()->MeasureProcessCPUTime();

} // namespace
} // namespace breakerboard
