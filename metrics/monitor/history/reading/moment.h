#pragma once

#include <breakerboard/monitor/history/store/store.h>

namespace breakerboard::history {

/// The snapshot of that second, or of one just before it. Where only minutes are left, each key is as in its
/// worst second of the minute, and has no instances. Null if nothing was being recorded.
std::shared_ptr<const Snapshot> readMoment(Store& store, Second second);

/// A snapshot with nothing in it, on the same time scale as those.
Snapshot blankMoment(WallTime time);

} // namespace breakerboard::history
