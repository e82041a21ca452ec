#pragma once

#include <atomic>
#include <chrono>

namespace breakerboard {

using namespace std::chrono_literals;

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double toMilliseconds(Duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

/// Monotonic time. Whatever depends on time is given a clock, so that tests move it instead of sleeping.
class Clock {
public:
    virtual ~Clock() = default;
    virtual Instant now() const = 0;

    static const Clock& steady();
};

/// Stands still until it is advanced. Safe to use from several threads.
class ManualClock final : public Clock {
public:
    Instant now() const override { return Instant(Duration(ticks_.load())); }
    void advance(Duration by) { ticks_ += by.count(); }

private:
    std::atomic<Duration::rep> ticks_{Duration(24h).count()};
};

} // namespace breakerboard
