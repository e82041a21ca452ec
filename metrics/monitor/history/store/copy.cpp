#include <breakerboard/monitor/history/store/copy.h>
#include <breakerboard/monitor/history/store/rows.h>

namespace breakerboard::history {
namespace {

/// Turns one store's numbers into another's.
class Renumbering {
public:
    Renumbering(Dictionary& from, Dictionary& to, Second neededUntil) : from_(from), to_(to), until_(neededUntil) {}

    std::int64_t key(std::int64_t number) {
        return known(keys_, number, [&] { return to_.enter(from_.subject(number), until_); });
    }
    std::int64_t words(std::int64_t number) {
        return known(words_, number, [&] { return to_.enter(from_.words(number), until_); });
    }

private:
    using Numbers = std::unordered_map<std::int64_t, std::int64_t>;

    static std::int64_t known(Numbers& numbers, std::int64_t number, auto enter) {
        const auto [found, added] = numbers.try_emplace(number);
        if (added && number != 0)
            found->second = enter();
        return found->second;
    }

    Dictionary& from_;
    Dictionary& to_;
    Second until_;
    Numbers keys_;
    Numbers words_;
};

} // namespace

void copyPeriod(Store& from, Period period, Store& to) {
    const Second end = from.extent().value_or(period).within(period).to;
    Renumbering renumbered(from.dictionary, to.dictionary, roundDown(end, hour) + hour);
    Batch batch;
    for (const Tier& tier : tiers)
        for (const Binding binding : {Binding::Sealed, Binding::Loose}) {
            const Period steps{roundDown(period.from, tier.step), period.to};
            for (const Period span : from.blocks.spans(tier, binding, steps)) {
                const Period part = span.within(steps);
                for (const std::int64_t key : from.blocks.keysOfBlocks(tier, binding, span)) {
                    from.blocks.read(tier, {part, key, true, binding}, [&](Unpacker& track) {
                        for (const Row row : track.rows()) {
                            if (!part.holds(row[0]) || row.size() < Head::cells)
                                continue;
                            auto& cells =
                                batch.add({renumbered.key(track.id().key), renumbered.key(track.id().source)});
                            const auto copied = cells.insert(cells.end(), row.begin(), row.end());
                            for (const std::size_t cell : Head::cellsWithWords)
                                copied[static_cast<std::ptrdiff_t>(cell)] = renumbered.words(row[cell]);
                        }
                    });
                    to.blocks.write(tier, binding, batch);
                }
            }
        }
    const auto events = from.events.read({}, {startOf(period.from), startOf(period.to) - 1ms}, INT32_MAX);
    std::for_each(events.rbegin(), events.rend(), [&](const Event& event) { to.events.insert(event); });
}

} // namespace breakerboard::history
