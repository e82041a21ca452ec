#include <breakerboard/service/threads/timer.h>

namespace breakerboard {

Timer::Alarm Timer::schedule(Instant due, std::function<void()> action) {
    const std::scoped_lock lock(mutex_);
    if (!stopped_ && !thread_.joinable())
        thread_ = std::thread([this] { keepTime(); });
    const Alarm alarm{due, ++scheduled_};
    alarms_.emplace_hint(alarms_.end(), alarm, std::move(action));
    // Most alarms are cancelled long before they are due. The thread is left to wake for nothing once in a
    // while, which is far cheaper than waking it for each.
    if (due < wakesAt_) {
        wakesAt_ = due;
        earlier_.notify_one();
    }
    return alarm;
}

void Timer::cancel(Alarm alarm) {
    std::unique_lock lock(mutex_);
    const auto pending = alarms_.extract(alarm);
    lock.unlock();
    if (!pending)
        const std::scoped_lock finished(running_);
}

void Timer::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopped_ = true;
    }
    earlier_.notify_one();
    if (thread_.joinable())
        thread_.join();
    runUntil(Instant::max());
}

void Timer::runUntil(Instant time) {
    for (;;) {
        const std::scoped_lock running(running_);
        std::unique_lock lock(mutex_);
        if (alarms_.empty() || alarms_.begin()->first.first > time)
            return;
        const auto due = alarms_.extract(alarms_.begin());
        lock.unlock();
        due.mapped()();
    }
}

void Timer::keepTime() {
    std::unique_lock lock(mutex_);
    while (!stopped_) {
        const Instant now = clock_.now();
        if (wakesAt_ == Instant::max()) {
            earlier_.wait(lock);
        } else if (now < wakesAt_) {
            earlier_.wait_for(lock, wakesAt_ - now);
        } else {
            lock.unlock();
            runUntil(now);
            lock.lock();
            wakesAt_ = alarms_.empty() ? Instant::max() : alarms_.begin()->first.first;
        }
    }
}

} // namespace breakerboard
