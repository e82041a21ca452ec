#include <breakerboard/monitor/explain/verdict.h>
#include <breakerboard/monitor/fleet/merge.h>
#include <breakerboard/monitor/report/wording.h>

namespace breakerboard {
namespace {

template <class Sample>
Verdict staleVerdict(const EntryOf<Sample>& entry, const Snapshot& snapshot) {
    Verdict verdict{"No data since " + wording::timeOfDay(snapshot.wallTimeOf(entry.lastHeard), snapshot.wallTime) +
                    '.'};
    for (const auto& instance : entry.instances)
        if (const SourceStatus* source = snapshot.source(instance.source); source && source->problem) {
            verdict.reasons << wording::shortAddress(*source) + ": " + wording::plain(source->problem->cause);
            break;
        }
    return verdict;
}

template <class Sample>
QString disagreement(const EntryOf<Sample>& entry) {
    const wire::SettingValues settings = settingsOf(entry);
    QStringList names;
    for (std::size_t index = 1; index < settings.size(); ++index)
        if (settings[index].property == settings[index - 1].property)
            names << wording::plain(settings[index].property->name).section('.', -1);
    names.removeDuplicates();
    return "The instances differ in " + wording::listed(names) + '.';
}

} // namespace

QString inWindow(const wire::Sample& figures) {
    return figures.windowSeconds ? " in the last " + wording::count(figures.windowSeconds) + " s" : QString();
}

TimeRange unchangedAround(WallTime time, std::string_view property, const std::vector<Event>& events) {
    TimeRange range{WallTime::min(), WallTime::max()};
    for (const Event& event : events)
        if (event.kind == EventKind::SettingChanged && event.message.find(property) != std::string::npos) {
            if (event.time <= time)
                range.from = std::max(range.from, event.time);
            else
                range.to = std::min(range.to, event.time);
        }
    return range;
}

Verdict verdictOf(const Entry& entry, const Snapshot& snapshot, const Series& recent,
                  const std::vector<Event>& events) {
    return visitEntry(entry, [&]<class Sample>(const EntryOf<Sample>& typed) {
        if (typed.stale())
            return staleVerdict(typed, snapshot);
        Verdict verdict;
        if constexpr (std::is_same_v<Sample, wire::CommandSample>)
            verdict = circuitVerdict(typed, snapshot, events);
        else if constexpr (std::is_same_v<Sample, wire::PoolSample>)
            verdict = poolVerdict(typed, snapshot, recent);
        else
            verdict.headline = wording::count(typed.figures->requests) + " calls went in " +
                               wording::count(typed.figures->batches) + " batches" + inWindow(*typed.figures) + '.';
        for (const wording::Note& note : wording::notes(typed.caveats))
            verdict.reasons << (note.caveat == wire::Caveat::SettingsDiffer ? disagreement(typed) : note.full);
        return verdict;
    });
}

} // namespace breakerboard
