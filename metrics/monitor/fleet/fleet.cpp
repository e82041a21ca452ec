#include <breakerboard/monitor/fleet/fleet.h>

#include <algorithm>
#include <set>
#include <utility>

namespace breakerboard {

void Fleet::keepReplaysApart(std::vector<SourceStatus>& sources) {
    const auto replayed = [](const SourceStatus& source) { return source.playback != Playback::None; };
    if (std::ranges::none_of(sources, replayed))
        return;
    std::set<std::string_view> real;
    for (const SourceStatus& source : sources)
        if (!replayed(source) && !source.finder && (source.events > 0 || source.state != SourceState::Failed))
            real.insert(source.application);

    for (SourceStatus& source : sources) {
        if (!replayed(source))
            continue;
        std::string other = source.application + " (replay)";
        if (real.contains(source.application))
            std::swap(source.application, other);
        std::apply([&](auto&... each) { (each.move(source.id, other, source.application), ...); }, rosters_);
    }
}

} // namespace breakerboard
