#include <breakerboard/monitor/monitor.h>

#include <QTimer>

namespace breakerboard {

Monitor::Monitor(const Clock& clock, Reader reader, Shard shard) : reader_(std::move(reader)) {
    thread_.setObjectName("monitor");
    worker_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
    QMetaObject::invokeMethod(worker_, [this, &clock, shard] {
        watch_ = std::make_unique<Watch>(clock, Pace::AsRecorded, nullptr, shard);
        auto* timer = new QTimer(worker_);
        timer->setTimerType(Qt::PreciseTimer);
        timer->callOnTimeout(worker_, [this, &clock] { publish(clock.wall()); });
        timer->start(Watch::interval);
    });
    thread_.start();
}

Monitor::~Monitor() {
    QMetaObject::invokeMethod(worker_, [this] {
        delete worker_->findChild<QTimer*>();
        watch_.reset();
        thread_.quit();
    });
    thread_.wait();
}

void Monitor::set(SourceId id, const SourceSpec& spec) {
    QMetaObject::invokeMethod(worker_, [this, id, spec] { watch_->set(id, spec); });
}

void Monitor::remove(SourceId id) {
    QMetaObject::invokeMethod(worker_, [this, id] { watch_->remove(id); });
}

void Monitor::publish(WallTime now) {
    watch_->poll();
    const auto second = std::chrono::floor<std::chrono::seconds>(now);
    if (std::exchange(publishedIn_, second) == second && oncePerSecond_)
        return;
    auto snapshot = watch_->snapshot();
    {
        const std::scoped_lock lock(mutex_);
        unread_.swap(snapshot);
    }
    if (snapshot) // The reader has yet to answer the last call, and will find the newer one.
        return;
    // A QThread object belongs to the thread that made it, which is the reader's.
    QMetaObject::invokeMethod(&thread_, [this] {
        std::unique_lock lock(mutex_);
        auto newest = std::exchange(unread_, nullptr);
        lock.unlock();
        reader_(std::move(newest));
    });
}

} // namespace breakerboard
