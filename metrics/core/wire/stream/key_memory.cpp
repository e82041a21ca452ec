#include <breakerboard/core/wire/stream/key_memory.h>

namespace breakerboard::wire {

void FillingCount::observe(double time, Figure count, double windowSeconds) {
    if (!seen()) {
        start_ = time;
        firstCount_ = lastCount_ = count;
    }
    // The stream does not show the number of buckets. Ten is the default, and is hardly ever changed.
    const double bucketSeconds = windowSeconds / 10;
    const double elapsed = age(time) / bucketSeconds;
    inFirstWindow_ = inFirstWindow_ && elapsed >= 0 && elapsed < 10.25;
    if (!inFirstWindow_)
        return;
    // Frames race with the ends of buckets. Time gives their number to within one; a changed count settles it.
    const double completed = std::clamp<double>(buckets_ + (count == lastCount_ ? 0.0F : 1.0F),
                                                std::floor(elapsed - 0.25), std::ceil(elapsed + 0.25));
    buckets_ = static_cast<float>(completed);
    lastCount_ = count;
    growth_ = ratio(*count - *firstCount_, completed * bucketSeconds);
}

std::optional<LifetimeTotals::Increase> LifetimeTotals::observe(double time, const FigureSet<Outcome>& totals,
                                                                double windowSeconds) {
    if (!readings_.empty()) {
        const auto& [lastTime, last] = readings_.back();
        if (time < lastTime || time - lastTime > 6 * windowSeconds || *totals.total() < *last.total())
            readings_.clear();
    }
    // The newest reading replaces the one before it unless they are well apart, which bounds their number.
    if (readings_.size() > 1 && readings_.back().first - readings_[readings_.size() - 2].first < windowSeconds / 50)
        readings_.pop_back();
    readings_.emplace_back(time, totals);
    while (readings_.size() > 2 && time - readings_.front().first > windowSeconds * 1.01)
        readings_.pop_front();

    const auto& [firstTime, first] = readings_.front();
    if (time <= firstTime)
        return std::nullopt;
    Increase increase{{}, time - firstTime};
    for (std::size_t index = 0; index < totals.size; ++index)
        increase.counts.values[index] = std::max(*totals.values[index] - *first.values[index], 0.0);
    return increase;
}

bool RollCall::missesAHost(double time, std::string_view speaker, int hosts) {
    if (heard_.empty())
        start_ = time;
    heard_.insert(std::hash<std::string_view>()(speaker));
    if (std::ssize(heard_) < hosts)
        return time - start_ >= 10;
    heard_.clear();
    return false;
}

} // namespace breakerboard::wire
