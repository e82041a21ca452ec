#include "source_news.h"

#include "terminal.h"

#include <breakerboard/monitor/report/wording.h>

namespace breakerboard {

void SourceNews::tell(const Snapshot& snapshot) {
    for (const SourceStatus& source : snapshot.sources) {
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
