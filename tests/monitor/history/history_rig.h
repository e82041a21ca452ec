#pragma once

#include "support/fed_fleet.h"
#include "support/qt_helpers.h"

#include <breakerboard/monitor/history/archive.h>

namespace breakerboard::test {

inline const EntryKey usualKey{Scope::Command, "default", "Cmd"};
inline const TimeRange always{WallTime::min(), WallTime::max()};

inline std::string openEvent(Fields changes = {}) {
    changes.merge(
        Fields{{"isCircuitBreakerOpen", "true"}, {"rollingCountSuccess", "0"}, {"rollingCountFailure", "100"}});
    return commandEvent(changes);
}

/// A fed fleet that is recorded into a real file. Its time of day starts on the hour, and can be set.
class HistoryRig {
public:
    HistoryRig() { setClockBy(std::chrono::ceil<std::chrono::hours>(now()) - now()); }

    WallTime now() const { return fleet.clock.wall() + offset_; }
    void setClockBy(std::chrono::milliseconds jump) { offset_ += jump; }

    void start(std::uint64_t sizeCap = History::Options().sizeCap) {
        stop();
        archive.emplace(History::Options{path, sizeCap}, [this](const QString& trouble) { troubles << trouble; });
    }
    void stop() { archive.reset(); }

    /// Records the present second, and moves on to the next.
    std::shared_ptr<const Snapshot> tick() {
        if (!archive)
            start();
        const auto snapshot = std::make_shared<Snapshot>(*fleet.snapshot());
        snapshot->wallTime = now();
        archive->record(snapshot);
        fleet.clock.advance(1s);
        return snapshot;
    }
    void run(int seconds, const std::string& bytes = commandEvent()) {
        for (int second = 0; second < seconds; ++second) {
            fleet.feed("a:1", bytes);
            tick();
        }
    }
    /// Records one second in each of so many minutes.
    void runMinutes(int minutes) {
        for (int minute = 0; minute < minutes; ++minute) {
            run(1);
            setClockBy(59s);
        }
    }

    /// Stops, and reads the file as another program would.
    history::Past past() {
        stop();
        return history::Past::ofFile(path);
    }
    /// The log, oldest first, as "kind: message", with the count if that is more than one.
    std::vector<std::string> log() {
        std::vector<std::string> lines;
        for (const Event& event :
             archive->ask([](const history::Past& past) { return past.events({}, always, 99); }))
            lines.insert(lines.begin(), std::string(nameOf(event.kind)) +
                                            (event.count > 1 ? " x" + std::to_string(event.count) : "") + ": " +
                                            event.message);
        return lines;
    }

    Scratch folder;
    QString path = folder.filePath("history.db");
    FedFleet fleet;
    QStringList troubles;
    std::optional<history::Archive> archive;

private:
    std::chrono::milliseconds offset_{};
};

} // namespace breakerboard::test
