#pragma once

#include <breakerboard/monitor/watch.h>

#include <QThread>

#include <atomic>
#include <functional>
#include <mutex>

namespace breakerboard {

/// Runs a Watch on a thread of its own, and hands its snapshots to the thread that made it.
/// A reader that is slow gets the newest snapshot when it is ready, never a queue of old ones.
class Monitor {
public:
    using Reader = std::function<void(std::shared_ptr<const Snapshot>)>;

    Monitor(const Clock& clock, Reader reader, Shard shard = {});
    ~Monitor();

    /// Starts the source, in place of any with that id.
    void set(SourceId id, const SourceSpec& spec);
    void remove(SourceId id);
    /// Makes one snapshot in each second of the wall clock, in place of five.
    void setOncePerSecond(bool once) { oncePerSecond_ = once; }

private:
    void publish(WallTime now);

    Reader reader_;
    QThread thread_;
    QObject* worker_ = new QObject; ///< Lives on the thread, and is deleted as that ends.
    std::unique_ptr<Watch> watch_;  ///< Touched on the thread alone.
    std::atomic<bool> oncePerSecond_ = false;
    std::chrono::sys_seconds publishedIn_;
    std::mutex mutex_;
    std::shared_ptr<const Snapshot> unread_;
};

} // namespace breakerboard
