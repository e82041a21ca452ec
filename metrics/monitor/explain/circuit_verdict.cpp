#include <breakerboard/monitor/explain/verdict.h>
#include <breakerboard/monitor/fleet/merge.h>
#include <breakerboard/monitor/report/wording.h>

namespace breakerboard {
namespace {

using wire::CircuitState;
using wire::Outcome;
using CircuitInstance = InstanceOf<wire::CommandSample>;

constexpr std::string_view errorThreshold = "circuitBreaker.errorThresholdPercentage";
constexpr std::string_view volumeThreshold = "circuitBreaker.requestVolumeThreshold";

/// "50% of at least 20", as far as the instance tells.
QString thresholdOf(const wire::CommandSample& figures) {
    const Figure percent = numberSetting(figures.settings.get(), errorThreshold);
    const Figure volume = numberSetting(figures.settings.get(), volumeThreshold);
    if (!percent)
        return {};
    return wording::percent(percent) + (volume ? " of at least " + wording::count(volume) : QString());
}

QString causeOfOpening(const CircuitInstance& first, const Snapshot& snapshot, const std::vector<Event>& events) {
    const Opening& opening = *first.opening;
    if (!opening.seenClosed)
        return "It was already open when it was first seen.";
    if (!(*opening.judged > 0))
        return {};
    const auto changedSince = [&](std::string_view property) {
        return unchangedAround(snapshot.wallTime, property, events).from > snapshot.wallTimeOf(opening.since);
    };
    const bool changed = changedSince(errorThreshold) || changedSince(volumeThreshold);
    const QString limit = thresholdOf(*first.figures);
    return QStringLiteral("It opened when %1 of %2 failed%3%4.%5")
        .arg(wording::percent(percentage(opening.errors, opening.judged)),
             wording::counted(std::llround(*opening.judged), "call"),
             limit.isEmpty() || changed ? QString() : " (limit " + limit + ')',
             wording::mostly(opening.failures, opening.timeouts, opening.rejections),
             changed ? " Its limit has been changed since." : "");
}

QString nextTrial(const std::vector<const CircuitInstance*>& tripped, const Snapshot& snapshot) {
    constexpr int sleepsUntilStuck = 3;
    std::optional<Duration> soonest;
    QString cadence;
    bool underWay = false;
    for (const CircuitInstance* instance : tripped) {
        const wire::CommandSample& figures = *instance->figures;
        const Opening& opening = *instance->opening;
        underWay = underWay || figures.states[CircuitState::HalfOpen] > 0;
        const Figure milliseconds =
            numberSetting(figures.settings.get(), "circuitBreaker.sleepWindowInMilliseconds");
        if (!milliseconds)
            continue;
        const Duration sleep = 1ms * std::llround(*milliseconds);
        cadence = "every " + wording::amount(*milliseconds / 1000) + " s";
        const Duration untried = snapshot.time - std::max(opening.untriedSince.value_or(snapshot.time),
                                                          opening.seenClosed ? opening.since : Instant::min());
        if (untried > sleepsUntilStuck * sleep && figures.states[CircuitState::HalfOpen] == 0)
            return QStringLiteral("%1 has let no trial through for %2, although one is allowed %3: %4.")
                .arg(wording::shortAddress(*snapshot.source(instance->source)), wording::age(untried), cadence,
                     *figures.counts[Outcome::ShortCircuited] > 0 ? "calls keep coming, so its breaker may be stuck"
                                                                  : "nothing is calling it");
        if (opening.asleepSince && *opening.asleepSince + sleep > snapshot.time)
            soonest = std::min(soonest.value_or(Duration::max()), *opening.asleepSince + sleep - snapshot.time);
    }
    if (underWay)
        return "A trial call is under way.";
    if (soonest)
        return "The next trial is due in about " + wording::age(*soonest + 999ms) + '.';
    return cadence.isEmpty() ? QString() : "A trial call is allowed " + cadence + '.';
}

Verdict openVerdict(const CircuitEntry& circuit, const Snapshot& snapshot, const std::vector<Event>& events) {
    const wire::CommandSample& figures = *circuit.figures;
    std::vector<const CircuitInstance*> open;
    for (const CircuitInstance& instance : circuit.instances)
        if (instance.opening)
            open.push_back(&instance);
    std::stable_sort(open.begin(), open.end(),
                     [](auto* left, auto* right) { return left->opening->since < right->opening->since; });

    const auto forced = static_cast<int>(figures.states[CircuitState::ForcedOpen]);
    Verdict verdict{forced == figures.openHosts() ? "Forced open" : "Open"};
    if (figures.hosts > 1)
        verdict.headline +=
            figures.openHosts() == figures.hosts
                ? QStringLiteral(" on all %1 instances").arg(figures.hosts)
                : QStringLiteral(" on %1 of %2 instances").arg(figures.openHosts()).arg(figures.hosts);
    if (!open.empty() && open.back()->opening->since - open.front()->opening->since >= 1s)
        verdict.headline += ", the first";
    if (!open.empty())
        verdict.headline +=
            (open.front()->opening->seenClosed ? " since " : " since before ") +
            wording::timeOfDay(snapshot.wallTimeOf(open.front()->opening->since), snapshot.wallTime);
    if (!open.empty() && open.size() < circuit.instances.size()) {
        QStringList names;
        for (const CircuitInstance* instance : open)
            names << wording::shortAddress(*snapshot.source(instance->source));
        verdict.headline += ": " + wording::listed(names);
    }
    verdict.headline += '.';

    std::erase_if(open, [](const auto* each) { return each->figures->states[CircuitState::ForcedOpen] > 0; });
    if (!open.empty())
        verdict.reasons << causeOfOpening(*open.front(), snapshot, events) << nextTrial(open, snapshot);
    if (forced > 0)
        verdict.reasons << "circuitBreaker.forceOpen is set on " + wording::counted(forced, "instance") +
                               ": no trial runs there until it is released.";
    verdict.reasons.removeAll(QString());
    return verdict;
}

/// Each instance's breaker judges its own calls, so the one that is nearest to opening is what matters.
QString distanceToOpening(const CircuitEntry& circuit) {
    const wire::CommandSample& worst = *std::max_element(circuit.instances.begin(), circuit.instances.end(),
                                                         [](const auto& left, const auto& right) {
                                                             return left.figures->errorPercent().valueOr(-1) <
                                                                    right.figures->errorPercent().valueOr(-1);
                                                         })
                                            ->figures;
    const QString limit = thresholdOf(worst);
    if (limit.isEmpty() || worst.hosts != 1 || !(*worst.errors > 0) || worst.states[CircuitState::Closed] == 0)
        return {};
    return QStringLiteral("It opens at %1 calls; %2 is at %3 of %4.")
        .arg(limit, circuit.figures->hosts > 1 ? "the worst instance" : "it",
             wording::percent(worst.errorPercent()), wording::count(worst.judged));
}

} // namespace

Verdict circuitVerdict(const CircuitEntry& circuit, const Snapshot& snapshot, const std::vector<Event>& events) {
    const wire::CommandSample& figures = *circuit.figures;
    if (figures.openHosts() > 0)
        return openVerdict(circuit, snapshot, events);

    QString state = wording::state(figures);
    state[0] = state[0].toUpper();
    const Figure failing = figures.failingPercent();
    if (!failing)
        return {state + (*figures.judged == 0 ? ", with no calls" + inWindow(figures) : QString()) + '.'};
    if (*failing == 0)
        return {state + ", and no call failed" + inWindow(figures) + '.'};
    const auto& counts = figures.counts;
    Verdict verdict{state + (circuit.health == Health::Strained ? ", but " : ". ") + wording::percent(failing) +
                    " of calls failed" + inWindow(figures) +
                    wording::mostly(counts[Outcome::Failure], counts[Outcome::Timeout], counts[Outcome::Rejected],
                                    counts[Outcome::ShortCircuited]) +
                    '.'};
    if (*counts[Outcome::ShortCircuited] > 0)
        verdict.reasons << "The short-circuits are from before it closed.";
    else if (const QString distance = distanceToOpening(circuit); !distance.isEmpty())
        verdict.reasons << distance;
    return verdict;
}

} // namespace breakerboard
