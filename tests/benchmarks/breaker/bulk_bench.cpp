#include <breakerboard/service/service.h>

#include <benchmark/benchmark.h>

// Each feature used many times at once. The time for each item should not grow with their number.
namespace breakerboard {
namespace {

void fewAndMany(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

/// `doAll` is given the number of items, and returns how many came out right.
void timeEach(benchmark::State& state, const std::function<int(int)>& doAll) {
    const auto count = static_cast<int>(state.range());
    for ([[maybe_unused]] auto iteration : state)
        if (doAll(count) != count)
            state.SkipWithError("some came out wrong");
    state.counters["each"] = {static_cast<double>(count),
                              benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

std::vector<Command> distinctCommands(Breakers& breakers, int count) {
    std::vector<Command> commands;
    commands.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number)
        commands.push_back({breakers,
                            {.key = "Client#method" + std::to_string(number),
                             .group = "client",
                             .isolation = Isolation::Semaphore,
                             .properties = {{"execution.timeout.enabled", "false"}}}});
    return commands;
}

int callEach(const std::vector<Command>& commands) {
    int answered = 0;
    for (const Command& command : commands)
        answered += command.execute([] { return 1; });
    return answered;
}

int sumOfQueued(int count, const std::function<Future<int>(int)>& queue) {
    std::vector<Future<int>> futures;
    futures.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number)
        futures.push_back(queue(number));
    int sum = 0;
    for (Future<int>& future : futures)
        sum += future.get();
    return sum;
}

void firstCalls(benchmark::State& state) {
    timeEach(state, [](int count) {
        Breakers breakers;
        return callEach(distinctCommands(breakers, count));
    });
}

void callsInTurn(benchmark::State& state) {
    Breakers breakers;
    const auto commands = distinctCommands(breakers, static_cast<int>(state.range()));
    timeEach(state, [&](int) { return callEach(commands); });
}

void pushesToEachKey(benchmark::State& state) {
    Breakers breakers;
    const auto commands = distinctCommands(breakers, static_cast<int>(state.range()));
    int threshold = 20;
    timeEach(state, [&](int count) {
        for (int number = 0; number < count; ++number)
            breakers.settings().set("hystrix.command.Client#method" + std::to_string(number) +
                                        ".circuitBreaker.requestVolumeThreshold",
                                    std::to_string(++threshold));
        return callEach(commands);
    });
}

void failuresWithAFallback(benchmark::State& state) {
    Breakers breakers;
    const Command command(
        breakers,
        {.key = "down", .isolation = Isolation::Semaphore, .properties = {{"circuitBreaker.enabled", "false"}}});
    timeEach(state, [&](int count) {
        int rescued = 0;
        for (int call = 0; call < count; ++call)
            rescued += command.execute([]() -> int { throw std::runtime_error("down"); }, [] { return 1; });
        return rescued;
    });
}

void queuedCalls(benchmark::State& state) {
    Breakers breakers;
    const Command command(breakers,
                          {.key = "queued",
                           .timeout = 60s,
                           .poolProperties = {{"maxQueueSize", "5000"}, {"queueSizeRejectionThreshold", "5000"}}});
    timeEach(state,
             [&](int count) { return sumOfQueued(count, [&](int) { return command.queue([] { return 1; }); }); });
}

void cachedCalls(benchmark::State& state) {
    Breakers breakers;
    const Command command(breakers, {.key = "cached", .isolation = Isolation::Semaphore});
    timeEach(state, [&](int count) {
        const RequestScope request;
        int answered = 0;
        for (int call = 0; call < count; ++call)
            answered += command.executeCached(std::to_string(call / 2), [] { return 1; });
        return answered;
    });
}

void collapsedCalls(benchmark::State& state) {
    Breakers breakers;
    Collapser<int, int> collapser(breakers, {.key = "one", .scope = CollapserScope::Global},
                                  Command(breakers, {.key = "batch", .timeout = 60s}),
                                  [](const std::vector<int>& ids) { return std::vector(ids.size(), 1); });
    timeEach(state, [&](int count) { return sumOfQueued(count, [&](int id) { return collapser.queue(id); }); });
}

BENCHMARK(firstCalls)->Name("bulk/first_calls")->Apply(fewAndMany);
BENCHMARK(callsInTurn)->Name("bulk/calls_in_turn")->Apply(fewAndMany);
BENCHMARK(pushesToEachKey)->Name("bulk/pushes_to_each_key")->Apply(fewAndMany);
BENCHMARK(failuresWithAFallback)->Name("bulk/failures")->Apply(fewAndMany);
BENCHMARK(queuedCalls)->Name("bulk/queued")->Apply(fewAndMany);
BENCHMARK(cachedCalls)->Name("bulk/cached")->Apply(fewAndMany);
BENCHMARK(collapsedCalls)->Name("bulk/collapsed")->Apply(fewAndMany);

} // namespace
} // namespace breakerboard
