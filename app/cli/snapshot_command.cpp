#include "snapshot_command.h"

#include "terminal.h"

#include <breakerboard/monitor/report/snapshot_json.h>
#include <breakerboard/monitor/report/snapshot_text.h>
#include <breakerboard/monitor/watch.h>

#include <QEventLoop>
#include <QTimer>

namespace breakerboard {
namespace {

std::shared_ptr<const Snapshot> watchFor(const std::vector<SourceSpec>& sources,
                                         std::chrono::milliseconds duration) {
    const Clock& clock = Clock::steady();
    Watch watch(clock, Pace::AtOnce);
    for (SourceId id = 0; id < sources.size(); ++id)
        watch.set(id, sources[id]);

    const Instant end = clock.now() + duration;
    QEventLoop loop;
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout([&] {
        watch.poll();
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - clock.now());
        if (watch.loading())
            timer.start(0ms);
        else if (watch.finished() || left <= 0ms)
            loop.quit();
        else
            timer.start(std::min(left, Watch::interval));
    });
    timer.start(0ms);
    loop.exec();
    return watch.snapshot();
}

} // namespace

SnapshotCommand::SnapshotCommand(CLI::App& program, int& exitStatus) {
    CLI::App& command = *program.add_subcommand("snapshot", "Watch sources for a moment and print their figures");
    sources_.addTo(command)->required();
    command.add_flag("--json", json_, "Print one JSON document instead of tables");
    addDuration(command, duration_, "How long to watch live sources; 3 by default");
    command.callback([this, &exitStatus] { exitStatus = run(); });
}

int SnapshotCommand::run() const {
    const auto snapshot = watchFor(sources_.sources(), duration_.value_or(3s));
    if (!printOut(json_ ? toJson(*snapshot) + '\n' : toText(*snapshot)))
        return 1;
    return std::any_of(snapshot->sources.begin(), snapshot->sources.end(), std::mem_fn(&SourceStatus::broken)) ? 1
                                                                                                               : 0;
}

} // namespace breakerboard
