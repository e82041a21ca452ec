#include "source_news.h"

#include "terminal.h"

#include <breakerboard/monitor/report/wording.h>

#include <utility>

namespace breakerboard {

void SourceNews::tell(const Snapshot& snapshot) {
    const auto gone = [&](const auto& each) { return !snapshot.source(each.first); };
    std::erase_if(told_, gone);
    std::erase_if(warned_, gone);
    for (const SourceStatus& source : snapshot.sources) {
        // A finder's warning, such as a bad line, changes only with its input. A stream's counts its events.
        if (source.finder && !source.problem &&
            std::exchange(warned_[source.id], source.warning) != source.warning && !source.warning.empty())
            printMessage(wording::plain(source.address) + ": " + wording::message(source));
        const auto told = told_.find(source.id);
        if (source.problem && (told == told_.end() || told->second != source.problem->reason)) {
            told_[source.id] = source.problem->reason;
            printMessage(wording::plain(source.address) + ": " + wording::message(source));
        } else if (source.state == SourceState::Live && told != told_.end()) {
            told_.erase(told);
            printMessage(wording::plain(source.address) + " is live.");
        }
    }
}

} // namespace breakerboard
