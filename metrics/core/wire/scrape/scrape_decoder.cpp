#include <breakerboard/core/wire/scrape/collected_samples.h>
#include <breakerboard/core/wire/scrape/counted_samples.h>
#include <breakerboard/core/wire/scrape/scrape_decoder.h>
#include <breakerboard/core/wire/stream_limits.h>

#include <algorithm>

namespace breakerboard::wire {
namespace {

std::uint64_t identityOf(const SeriesName& series) {
    const std::hash<std::string_view> hash;
    std::uint64_t identity = hash(series.family);
    for (const auto& [name, value] : series.labels)
        if (!namesReplica(name))
            identity += (hash(name) | 1) * hash(value);
    return identity;
}

std::string_view dialectOf(KeyKind kind) {
    if (kind < KeyKind::Command)
        return resilience4jDialect;
    return kind < KeyKind::CollectedCircuit ? micrometerDialect : collectorPageDialect;
}

} // namespace

ScrapeDecoder::Key* ScrapeDecoder::keyFor(const Meaning& meaning) {
    const Name<std::string_view> name{meaning.key, meaning.application, meaning.kind};
    if (const auto found = keys_.find(name); found != keys_.end())
        return &found->second;
    if (keys_.size() >= maxKeysPerSource)
        return nullptr;
    return &keys_[{std::string(name.key), std::string(name.application), name.kind}];
}

bool ScrapeDecoder::add(const SeriesName& series, const Meaning& meaning, std::span<const ScrapedValue> values) {
    constexpr std::size_t mostSeries = 40 * maxKeysPerSource;
    if (values.empty() || values.back().time <= lastTaken_)
        return true;
    Key* key = series_ < mostSeries ? keyFor(meaning) : nullptr;
    if (!key)
        return false;
    const std::size_t before = key->series.size();
    const auto place = key->series.place(identityOf(series), meaning.quantity);
    if (!place)
        return false;
    series_ += key->series.size() - before;
    if (!meaning.group.empty())
        key->group = meaning.group;
    if (!meaning.pool.empty())
        key->pool = meaning.pool;
    for (const auto& [time, value] : values)
        if (time > lastTaken_)
            gathered_[time].push_back({&key->series, *place, value});
    return true;
}

std::optional<WallTime> ScrapeDecoder::next() const {
    return gathered_.empty() ? std::nullopt : std::optional(gathered_.begin()->first);
}

bool ScrapeDecoder::nextMayBePartial() const {
    return gathered_.size() == 1 && gathered_.begin()->second.size() < lastSize_;
}

void ScrapeDecoder::takeNext(Duration longestGap) {
    const auto scrape = gathered_.extract(gathered_.begin());
    lastTaken_ = scrape.key();
    lastSize_ = scrape.mapped().size();
    for (const auto& [key, place, value] : scrape.mapped())
        key->set(place, value);
    for (auto& [name, key] : keys_) {
        key.series.close(scrape.key(), longestGap);
        if (name.kind == KeyKind::Breaker && key.series.present()) {
            key.series.read(readings_);
            if (breakerStopsCounting(readings_))
                key.series.forgetIncreases();
        }
    }
    if (gathered_.empty())
        discard();
}

// Gathered values point at their series, so only now can any be dropped.
void ScrapeDecoder::discard() {
    gathered_.clear();
    series_ = 0;
    for (auto each = keys_.begin(); each != keys_.end();) {
        KeySeries& series = each->second.series;
        series.tidy();
        series_ += series.size();
        each = series.empty() ? keys_.erase(each) : std::next(each);
    }
}

const ScrapeDecoder::Key* ScrapeDecoder::namesake(Keys::const_iterator key, KeyKind kind) const {
    const auto found = keys_.find(Name<std::string_view>{key->first.key, key->first.application, kind});
    return found != keys_.end() && found->second.series.present() ? &found->second : nullptr;
}

template <class SampleType>
void ScrapeDecoder::report(Scrape& scrape, Keys::iterator key, SampleType sample, double frameSeconds) {
    using enum KeyKind;
    auto& [name, known] = *key;
    KeyNames names{name.key, known.group, known.pool};
    const auto yieldTo = [&, &own = name, &other = known.otherName](KeyKind kind, const char* suffix) {
        if (namesake(key, kind))
            names.key = other = own.key + suffix;
    };
    if (name.kind == SemaphoreBulkhead)
        yieldTo(ThreadBulkhead, " (semaphore)");
    if (name.kind == Command)
        yieldTo(Breaker, " (Hystrix)");
    if (name.kind == Pool)
        for (const KeyKind kind : {ThreadBulkhead, SemaphoreBulkhead})
            yieldTo(kind, " (Hystrix)");
    if (name.kind == Breaker && (namesake(key, ThreadBulkhead) || namesake(key, SemaphoreBulkhead)))
        names.pool = name.key;

    constexpr double oldest = 1e8;
    const Duration age = 1ms * std::llround(std::min(readings_.sum(Measure::Age).valueOr(0), oldest) * 1000);
    scrape.keys.push_back(
        {name.application,
         Report<SampleType>{names, std::make_shared<const SampleType>(std::move(sample)), frameSeconds}, age});
}

Scrape ScrapeDecoder::latest(double frameSeconds) {
    using enum KeyKind;
    Scrape scrape;
    std::optional<KeyKind> firstKind;
    for (auto each = keys_.begin(); each != keys_.end(); ++each) {
        const auto& [name, key] = *each;
        if (!key.series.present())
            continue;
        key.series.read(readings_);
        // Only breakers can be forced, so bulkheads beside Hystrix's commands do not make it Resilience4j's page.
        const auto rank = [](KeyKind kind) { return std::pair(kind != Breaker && kind != Command, kind); };
        if (!firstKind || rank(name.kind) < rank(*firstKind))
            firstKind = name.kind;
        const auto add = [&](auto read) { report(scrape, each, read(readings_), frameSeconds); };
        switch (name.kind) {
        case Breaker: add(breakerSample); break;
        case SemaphoreBulkhead: add(semaphoreSample); break;
        case Command: add(commandSample); break;
        case ThreadBulkhead:
        case Pool: add(poolSample); break;
        case Collapser: add(collapserSample); break;
        case CollectedCircuit: add(collectedCircuit); break;
        case CollectedPool: add(collectedPool); break;
        case CollectedCollapser: add(collectedCollapser); break;
        case CollectedSource:
            scrape.lostSources.push_back({name.application, name.key, key.group, key.pool});
            break;
        case Shard:
            scrape.shard = {name.key, static_cast<int>(std::min(readings_.sum(Measure::Presence).valueOr(1), 1e6))};
        }
    }
    scrape.dialect = firstKind ? dialectOf(*firstKind) : "";
    return scrape;
}

} // namespace breakerboard::wire
