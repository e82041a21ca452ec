#pragma once

#include <breakerboard/core/window/clock.h>

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace breakerboard {

/// Runs brief actions at their times, on one thread that starts with the first of them.
class Timer {
public:
    using Alarm = std::pair<Instant, std::uint64_t>;

    explicit Timer(const Clock& clock) : clock_(clock) {}
    ~Timer() { stop(); }

    Alarm schedule(Instant due, std::function<void()> action);
    /// Afterwards the action has either finished or will never run. Not to be called by that action.
    void cancel(Alarm alarm);
    /// Runs what is due, and returns when it has run. Call it after moving a ManualClock.
    void runDue() { runUntil(clock_.now()); }
    /// Runs everything that is left, early, and ends the thread.
    void stop();

private:
    void runUntil(Instant time);
    void keepTime();

    const Clock& clock_;
    std::mutex running_; ///< Held while an action runs.
    std::mutex mutex_;
    std::condition_variable earlier_;
    std::map<Alarm, std::function<void()>> alarms_;
    std::uint64_t scheduled_ = 0;
    Instant wakesAt_ = Instant::max();
    bool stopped_ = false;
    std::thread thread_;
};

} // namespace breakerboard
