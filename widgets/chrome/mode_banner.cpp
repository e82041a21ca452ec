#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/chrome/mode_banner.h>
#include <breakerboard/widgets/timeline/playhead.h>

namespace breakerboard {

ModeBanner::ModeBanner(Playhead& playhead) : playhead_(playhead) {
    connect(&playhead_, &Playhead::moved, this, &ModeBanner::refresh);
}

void ModeBanner::setDemoRunning(bool running) {
    demoRunning_ = running;
    refresh();
}

Banner::Message ModeBanner::currentMessage() {
    const Snapshot& shown = *playhead_.shown();
    const QString age = wording::age(playhead_.present() - shown.wallTime);
    const auto goLive = [this] { playhead_.goLive(); };
    if (playhead_.incident())
        return {"An incident file, at " + wording::timeOfDay(shown.wallTime, {}) +
                    ". Drag the timeline to move through it.",
                true};
    if (playhead_.mode() == Playhead::Mode::Past)
        return {"This is the past: " + wording::timeOfDay(shown.wallTime, playhead_.present()) + ", " + age +
                    " ago.",
                true, "Go live", goLive};
    if (playhead_.mode() == Playhead::Mode::Paused)
        return {"Paused. These figures are " + age + " old.", true, "Resume", goLive};

    std::vector<SourceId> recordings;
    Duration played{};
    bool playing = false;
    for (const SourceStatus& source : shown.sources)
        if (source.playback != Playback::None) {
            recordings.push_back(source.id);
            played = std::max(played, source.played);
            playing = playing || source.playback == Playback::Playing;
        }
    if (!recordings.empty())
        return {playing ? "Replay of a recording, at " + wording::age(played) + ". It is not live."
                        : "The replay has ended. This is the recording's last moment.",
                !playing, "Start again", [this, recordings] {
                    for (const SourceId id : recordings)
                        emit restartSourceRequested(id);
                }};
    if (demoRunning_)
        return {"Demo: a sample shop on this computer, under its own traffic.", false, "Stop the demo",
                [this] { emit stopDemoRequested(); }};
    return {};
}

} // namespace breakerboard
