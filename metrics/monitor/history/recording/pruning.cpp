#include <breakerboard/monitor/history/recording/upkeep.h>

namespace breakerboard::history {
namespace {

/// The time to judge age by: that of an hour of recording ago. A clock that is wrong for less erases nothing.
std::optional<Second> trustedTime(Store& store, Second now) {
    return store.database.number("SELECT first FROM sealed WHERE tier = ? AND first <= ? AND bundle = 0 "
                                 "ORDER BY first DESC LIMIT 1 OFFSET 59",
                                 secondTier.number, now);
}

std::uint64_t bytesIn(Database& database, const char* pages) {
    return static_cast<std::uint64_t>(database.number(pages).value_or(0) *
                                      database.number("PRAGMA page_size").value_or(0));
}

void removeBefore(Store& store, const Tier& tier, Second end) {
    store.blocks.remove(tier, Binding::Sealed, {0, end});
    if (tier.number == minuteTier.number)
        store.events.removeBefore(end);
}

/// From the tier that has most of its time, so that all shrink in proportion. False if no block is left.
bool removeOldestSpan(Store& store, Second now) {
    const Tier* fullest = nullptr;
    Second oldest = 0;
    for (const Tier& tier : tiers)
        if (const auto first = store.blocks.firstFrom(tier, Binding::Sealed))
            if (!fullest || (now - *first) * fullest->keep > (now - oldest) * tier.keep)
                std::tie(fullest, oldest) = std::pair(&tier, *first);
    if (fullest)
        removeBefore(store, *fullest, roundDown(oldest, fullest->span) + fullest->span);
    return fullest != nullptr;
}

} // namespace

void prune(Store& store, Second now, std::uint64_t sizeCap) {
    if (const auto trusted = trustedTime(store, now))
        for (const Tier& tier : tiers)
            removeBefore(store, tier, roundDown(withinTime(*trusted - tier.keep), tier.span));

    // The rest of the cap is for the write-ahead log, and for what the next minute adds.
    const std::uint64_t room = sizeCap - std::min<std::uint64_t>(sizeCap / 2, 4'000'000 + sizeCap / 50);
    Database& database = store.database;
    const auto fileBytes = [&] { return bytesIn(database, "PRAGMA page_count"); };
    const auto spareBytes = [&] { return bytesIn(database, "PRAGMA freelist_count"); };
    while (fileBytes() - spareBytes() > room && removeOldestSpan(store, now))
        database.commit(); // Or the log would grow as large as all that goes.

    Second oldest = now;
    for (const Tier& tier : tiers)
        for (const Binding binding : {Binding::Loose, Binding::Sealed})
            oldest = std::min(oldest, store.blocks.firstFrom(tier, binding).value_or(now));
    store.dictionary.dropUnneeded(oldest);
    database.commit();

    // Free pages are used again, so the file is shrunk only if it is too large, as after the cap was lowered.
    for (auto size = UINT64_MAX; fileBytes() > (room + sizeCap) / 2 && fileBytes() < size;) {
        size = fileBytes();
        database.script("PRAGMA incremental_vacuum(4096)");
    }
}

} // namespace breakerboard::history
